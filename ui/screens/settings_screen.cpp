#include "ui/screens/settings_screen.h"

#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/library/settings.h"
#include "ui/screens/anywhere/consent.h"
#include "ui/screens/people/person_fields.h"

namespace diamond::ui {

SettingsScreen::SettingsScreen(Shell& shell) : Screen(shell) {
    QFrame* board = card(column(
        {choice(tr("Theme"), setting::Theme,
                {{"system", tr("System")}, {"light", tr("Light")}, {"dark", tr("Dark")}}),
         choice(tr("Animation"), setting::Animation,
                {{"off", tr("Off")},
                 {"slow", tr("Slow")},
                 {"normal", tr("Normal", "a speed")},
                 {"fast", tr("Fast")}}),
         toggle(tr("Turn the board to each person at this PC"), setting::TurnBoard),
         toggle(tr("Show the holes' names"), setting::HoleNames), toggle(tr("Sounds"), setting::Sound)},
        4));
    frame(tr("Settings"),
          column({scrolling(centred(column({personCard(), board, card(column({new AnywhereConsent(shell)})),
                                            card(relayField()), Stretch},
                                           10),
                                    660))}));
}

QLayout* SettingsScreen::labelled(const QString& subject, QWidget* control) {
    return stacking(row({{label(subject), 1}, control}), control, 460);
}

QWidget* SettingsScreen::personCard() {
    static constexpr std::array Sizes{100, 125, 150, 200};
    WhoPlays& who = services().who;
    auto* name = new NameField(services());
    auto* face = new FaceChoice(person().face);
    auto* colour = new DropDown(tr("Favourite colour"), {tr("Any")});
    for (const Colour each : AllColours)
        colour->addItem(Words::colourName(each));
    colour->setCurrentIndex(person().colour.value_or(-1) + 1);
    auto* size = new Segments(tr("Text size"), {"100%", "125%", "150%", "200%"});
    size->setCurrent(static_cast<int>(std::ranges::find(Sizes, person().textSize) - Sizes.begin()));
    connect(face, &FaceChoice::chosen, this,
            [&who](int number) { who.edit([=](Person& own) { own.face = number; }); });
    connect(colour, &QComboBox::activated, this, [&who](int index) {
        who.edit([=](Person& own) { own.colour = index > 0 ? std::optional(index - 1) : std::nullopt; });
    });
    connect(size, &Segments::chosen, this,
            [&who](int index) { who.edit([=](Person& own) { own.textSize = Sizes[index]; }); });
    setFirstFocus(name);
    return card(column({labelled(tr("Your name"), name), labelled(tr("Face"), face),
                        labelled(tr("Favourite colour"), colour),
                        labelled(tr("Language"), new LanguageChoice(who)), labelled(tr("Text size"), size)}));
}

QLayout* SettingsScreen::choice(const QString& subject, const Setting<QString>& setting,
                                const QList<std::pair<QString, QString>>& choices) {
    QStringList values;
    QStringList labels;
    for (const auto& [value, text] : choices) {
        values << value;
        labels << text;
    }
    auto* segments = new Segments(subject, labels);
    segments->setCurrent(static_cast<int>(values.indexOf(settings().get(setting))));
    connect(segments, &Segments::chosen, this,
            [this, &setting, values](int index) { settings().set(setting, values[index]); });
    return labelled(subject, segments);
}

QWidget* SettingsScreen::toggle(const QString& text, const Setting<bool>& setting) {
    auto* made = new Toggle(text, settings().get(setting));
    connect(made, &QCheckBox::clicked, this, [this, &setting](bool on) { settings().set(setting, on); });
    connect(&settings(), &Settings::changed, made,
            [this, made, &setting] { made->setChecked(settings().get(setting)); });
    return made;
}

QLayout* SettingsScreen::relayField() {
    auto* field = new TextField(tr("Your own server"));
    field->setPlaceholderText(tr("Paste any of its links"));
    field->setText(settings().get(setting::Relay));
    QLabel* note = paragraph({}, "small");
    const auto explain = [this, field, note] {
        const bool isValid = field->text().trimmed().isEmpty() || findRelay(field->text());
        const std::optional<QUrl> relay = services().tables.homeRelay();
        setRole(note, isValid ? "small" : "error");
        note->setText(
            !isValid ? tr("That is not an address. One looks like relay.example.org, or 192.168.0.5:28181.")
            : relay  ? tr("Your tables open on %1.").arg(relay->toString())
                     : tr("You need no server: without one, your tables open on this PC."));
    };
    connect(field, &QLineEdit::textEdited, this, [this, explain](const QString& text) {
        if (const std::optional<QUrl> relay = findRelay(text); relay || text.trimmed().isEmpty())
            settings().set(setting::Relay, relay.value_or(QUrl()).toString());
        explain();
    });
    connect(field, &QLineEdit::editingFinished, this, [field] {
        if (const std::optional<QUrl> relay = findRelay(field->text()))
            field->setText(relay->toString());
    });
    explain();
    return column({labelled(tr("Your own server"), field), note});
}

} // namespace diamond::ui

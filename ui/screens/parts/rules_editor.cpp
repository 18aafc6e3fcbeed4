#include "ui/screens/parts/rules_editor.h"

#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/screens/parts/option_words.h"

namespace diamond::ui {

RulesEditor::RulesEditor() : m_unfold(button(tr("More options"), {}, "quiet", "down")) {
    QBoxLayout* common = column({}, 6);
    QBoxLayout* rare = column({}, 6);
    for (const OptionSchema& option : Variant::schema()) {
        Row& made = m_rows.emplace_back(makeRow(option));
        made.whole = group(column({made.control, made.explanation}, 0));
        // An option stands right under the one that it depends on.
        QBoxLayout* list = option.rare ? rare : common;
        const auto needed = std::ranges::find_if(
            m_rows, [&](const Row& earlier) { return option.needs.starts_with(earlier.option->key); });
        list->insertWidget(needed == m_rows.end() ? -1 : list->indexOf(needed->whole) + 1, made.whole);
    }
    QWidget* folded = group(rare);
    folded->hide();
    m_unfold->setCheckable(true);
    setLayout(column({common, row({m_unfold, Stretch}), folded}, 0));

    connect(m_unfold, &QPushButton::toggled, folded, &QWidget::setVisible);
    connect(m_unfold, &QPushButton::toggled, this,
            [this](bool open) { m_unfold->setIcon(glyphIcon(open ? "up" : "down", theme().text)); });
    setOptions(m_options);
}

RulesEditor::Row RulesEditor::makeRow(const OptionSchema& option) {

    const OptionWords words = OptionWords::of(option, m_options);
    const auto chosen = [this, &option](int value) { choose(option, value); };
    Row made{.option = &option, .explanation = paragraph({}, "small")};
    if (words.values.isEmpty()) {
        // A switch's title names what departs from the default, unless the default is `on`.
        const int on = option.values[0] == "on" ? 0 : 1;
        auto* toggle = new Toggle(words.title);
        connect(toggle, &QCheckBox::clicked, this, [=](bool checked) { chosen(checked ? on : 1 - on); });
        made.control = toggle;
        made.show = [=](int value) { toggle->setChecked(value == on); };
    } else if (parseNumber<int>(option.values[0])) {
        QStringList digits;
        std::ranges::transform(option.values, std::back_inserter(digits),
                               [](std::string_view value) { return qstring(value); });
        auto* segments = new Segments(words.title, digits);
        for (int value = 0; value < digits.size(); ++value)
            segments->choice(value)->setAccessibleName(words.values[value]);
        connect(segments, &Segments::chosen, this, chosen);
        made.control = group(row({{label(words.title), 2}, {segments, 5}}));
        made.show = [this, segments, &option](int value) {
            segments->setCurrent(value);
            for (int each = 0; each < std::ssize(option.values); ++each)
                segments->choice(each)->setVisible(option.offers(m_options, option.values[each]));
        };
    } else {
        auto* list = new DropDown(words.title, words.values);
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(list, &QComboBox::activated, this, chosen);
        made.control = list;
        made.show = [=](int value) { list->setCurrentIndex(value); };
    }
    return made;
}

void RulesEditor::choose(const OptionSchema& option, int value) {
    const std::string words = wordsToChoose(m_options, option.key, option.values[value]);
    const Result<Options> chosen = changeOptions(m_options, words);
    setOptions(chosen ? *chosen : m_options);
    Q_EMIT changed(QString::fromStdString(words));
    Q_EMIT edited();
}

void RulesEditor::setOptions(const Options& options) {
    m_options = options;
    for (const Row& each : m_rows) {
        const OptionSchema& option = *each.option;
        const OptionWords words = OptionWords::of(option, options);
        each.show(static_cast<int>(option.field.get(options)));
        each.control->setEnabled(option.isOffered(options));
        each.whole->setHidden(words.isForSomeGames && !option.isOffered(options));
        each.explanation->setText(option.isSuggested(options) ? words.explanation + '\n' + words.suggestion
                                                              : words.explanation);
        // An option in force is never hidden.
        if (option.rare && option.valueIn(options) != option.defaultOn(options.board))
            m_unfold->setChecked(true);
    }
}

} // namespace diamond::ui

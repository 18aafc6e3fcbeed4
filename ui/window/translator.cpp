#include "ui/window/translator.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QRegularExpression>

#include <array>

namespace diamond::ui {
namespace {

/// Qt breaks Korean and kana after any letter, and a child who spells words out would lose the thread.
QString withUnbrokenWords(QString text) {
    static const QRegularExpression inWord(R"((?<=[\p{L}\d)])(?=[\p{Lo}\p{Lm}]))");
    static const QRegularExpression endOfSentence(R"([。！？]|[.!?](\s|$))");
    constexpr QChar WordJoiner(0x2060);
    // Names and captions don't wrap, and may be searched or stored.
    return text.contains(endOfSentence) ? text.replace(inWord, WordJoiner) : text;
}

} // namespace

Translator::Translator(const QString& language) {
    // English has none of these files, and Qt has none for some languages.
    std::ignore = m_own.load(":/words/" + language + ".qm");
    if (language.contains('-'))
        std::ignore = m_inherited.load(":/words/" + language.section('-', 0, 0) + ".qm");
    std::ignore =
        m_qt.load(QLocale(language), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    const std::array<const char*, 2> spaced =
        QT_TRANSLATE_NOOP3("Translator", "no", "whether lines break only at spaces: yes or no");
    m_wrapsOnlyAtSpaces = m_own.translate("", spaced[0], spaced[1]) == "yes";
    QCoreApplication::installTranslator(this);
}

QString Translator::translate(const char* context, const char* source, const char* second, int count) const {
    // Qt's own classes come first, since the catalogue would answer for them too.
    if (QString text = m_qt.translate(context, source, second, count); !text.isEmpty())
        return text;
    const bool isPlural = count >= 0 && second;
    const char* meaning = isPlural ? nullptr : second;
    if (QString text = m_own.translate("", source, meaning, count); !text.isEmpty())
        return m_wrapsOnlyAtSpaces ? withUnbrokenWords(text) : text;
    if (QString text = m_inherited.translate("", source, meaning, count); !text.isEmpty())
        return text;
    return isPlural && count != 1 ? QString::fromUtf8(second) : QString();
}

} // namespace diamond::ui

#pragma once

#include <QRegularExpression>
#include <QTranslator>

namespace diamond::ui {

/// Lets a sentence of easy kana wrap only between its phrases. Japanese otherwise breaks after any letter,
/// and a child who spells words out would lose the thread.
class KanaTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int n) const override {
        static const QRegularExpression betweenKana("(?<=[ぁ-ヿ0-9])(?=[ぁ-ヿ])");
        constexpr QChar WordJoiner(0x2060);
        QString text = QTranslator::translate(context, source, disambiguation, n);
        // Names and captions don't wrap, and may be searched or stored.
        return text.contains(u'。') ? text.replace(betweenKana, WordJoiner) : text;
    }
};

} // namespace diamond::ui

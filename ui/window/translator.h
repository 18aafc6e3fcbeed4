#pragma once

#include <QTranslator>

namespace diamond::ui {

/// While it lives, the application speaks one language of the catalogue.
///
/// The same English has one translation, whichever class says it. A count comes with both English forms:
/// `tr("%n move", "%n moves", count)`.
class Translator : public QTranslator {
public:
    explicit Translator(const QString& language);

    QString translate(const char* context, const char* source, const char* second, int count) const override;
    bool isEmpty() const override { return false; }

private:
    QTranslator m_own;
    /// What a variant such as easy kana leaves out comes from its language.
    QTranslator m_inherited;
    QTranslator m_qt;
    bool m_wrapsOnlyAtSpaces = false;
};

} // namespace diamond::ui

#pragma once

#include <QWidget>

class QLabel;

namespace diamond::ui {

/// A large number over its caption, in a hollow of a card.
class Figure : public QWidget {
public:
    Figure();
    void present(const QString& number, const QString& caption);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_number;
    QLabel* m_caption;
};

} // namespace diamond::ui

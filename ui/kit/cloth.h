#pragma once

#include <QWidget>

namespace diamond::ui {

/// The tablecloth that everything lies on, with a pool of light in its middle.
class Cloth : public QWidget {
public:
    explicit Cloth(QLayout* content);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPixmap m_woven;
    bool m_isDark = false;
};

} // namespace diamond::ui

#include "ui/screens/table/podium.h"

#include "ui/kit/faces.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/piece_art.h"
#include "ui/kit/slab.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"

namespace diamond::ui {

struct Podium::Finisher {
    /// From 0.
    int place = 0;
    /// One, or a team's two.
    std::vector<std::pair<Seat, QString>> faces{{}};
    QString name;
    QString home;
};

class Podium::Follower : public QWidget {
public:
    Follower() {
        setLayout(row({m_face, {column({m_place, m_name}, 0), 1}}, 3));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void present(const Finisher& finisher) {
        m_face->setKey(finisher.faces.front().second);
        m_face->setPiece(Piece{finisher.faces.front().first});
        m_place->setText(Words::place(finisher.place));
        m_name->setText(finisher.name);
        setToolTip(finisher.name + ' ' + finisher.home);
    }

private:
    Face* m_face = new Face(scaled(34));
    QLabel* m_place = new ElidedLabel("small");
    QLabel* m_name = new ElidedLabel("small");
};

class Podium::Step : public QWidget {
public:
    Step() {
        for (QLabel* line : {m_name, m_place, m_home}) {
            line->setParent(this);
            line->setAlignment(Qt::AlignCenter);
        }
    }

    void present(const Finisher& finisher) {
        m_faces = finisher.faces;
        m_rank = finisher.place;
        m_name->setText(finisher.name);
        m_place->setText(Words::place(finisher.place));
        m_home->setText(finisher.home);
        for (QLabel* line : {m_place, m_home}) {
            line->setProperty("on", isPale(m_faces.front().first) ? "pale" : "deep");
            restyle(line);
        }
        arrange();
        update();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QColor colour = pieceColour(m_faces.front().first).darker(106);
        paintSlab(painter, block(), {.face = colour, .lip = colour.darker(150), .radius = 12});
        const qreal room = m_name->y();
        const auto count = static_cast<qreal>(m_faces.size());
        const qreal side = std::min((m_rank == 0 ? 0.76 : 0.74) * room,
                                    (m_rank == 0 || count > 1 ? 0.9 : 0.74) * width() / count);
        QRectF face((width() - count * side) / 2, room - side, side, side);
        for (const auto& [seat, key] : m_faces) {
            paintFace(painter, face, key);
            paintPiece(painter, face.topLeft() + QPointF(0.84, 0.83) * side, std::max(0.15 * side, 7.0),
                       {seat});
            if (m_rank == 0)
                paintCrown(painter, {face.topLeft() + QPointF(0.2, -0.3) * side, QSizeF(0.6, 0.42) * side});
            face.translate(side, 0);
        }
    }

private:
    QRect block() const {
        const int tall = scaled(44) + (2 - m_rank) * std::max(height() - scaled(90), 0) / 7;
        return {0, height() - tall, width(), tall};
    }

    void arrange() {
        const int middle = block().center().y() - Slab::Lip / 2;
        m_name->setGeometry(0, block().top() - scaled(22), width(), scaled(22));
        m_place->setGeometry(2, middle - scaled(20), width() - 4, scaled(24));
        m_home->setGeometry(2, middle + scaled(3), width() - 4, scaled(17));
    }

    std::vector<std::pair<Seat, QString>> m_faces{{}};
    int m_rank = 0;
    QLabel* m_name = new ElidedLabel("heading");
    QLabel* m_place = new ElidedLabel("name");
    QLabel* m_home = new ElidedLabel("small");
};

Podium::Podium(const Session& session) : m_session(session) {
    constexpr int MostSteps = 3;
    QBoxLayout* steps = row({}, 6);
    QBoxLayout* followers = row({}, 6);
    for (int index = 0; index < session.lineup().sides(); ++index) {
        if (index < MostSteps)
            steps->insertWidget(index == 1 ? 0 : -1, m_steps.emplace_back(new Step));
        else
            followers->addWidget(m_followers.emplace_back(new Follower), 1);
    }
    setLayout(column({{steps, 1}, followers}, m_followers.empty() ? 0 : 4));
    setMinimumHeight(scaled(m_followers.empty() ? 104 : 150));
    setMaximumHeight(scaled(330));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
}

void Podium::refresh() {
    const Match& match = m_session.client().match();
    const Lineup lineup = m_session.lineup();
    const std::vector<Player> players = m_session.players();
    std::size_t ahead = 0;
    for (const std::vector<Seat>& sharing : match.places()) {
        const auto place = static_cast<int>(ahead);
        for (const Side side : sharing) {
            if (side != lineup.sideOf(side))
                continue;
            Finisher finisher{place, {}};
            QStringList names;
            int home = 0;
            for (const Seat seat : lineup.seatsOf(side)) {
                finisher.faces.emplace_back(seat, faceOf(players[seat]));
                if (m_session.chairOf(seat) == seat)
                    names << (lineup.isCrowd() ? Words::shortName(players[seat], seat)
                                               : m_session.nameOf(seat));
                home += match.game().position().piecesHome(seat);
            }
            finisher.name = names.join(" + ");
            finisher.home = match.hasConceded(side)
                                ? tr("Resigned")
                                : QString("%1/%2").arg(home).arg(std::ssize(finisher.faces) *
                                                                 match.board().piecesPerSeat());
            if (ahead < m_steps.size())
                m_steps[ahead]->present(finisher);
            else if (ahead - m_steps.size() < m_followers.size())
                m_followers[ahead - m_steps.size()]->present(finisher);
            ++ahead;
        }
    }
}

} // namespace diamond::ui

#include "ui/screens/learn/examples.h"

#include "core/rules/notation.h"

namespace diamond::ui {

bool Example::appliesTo(const Options& options) const {
    const Variant variant(options);
    return needs == Needs::King ? variant.hasKing() : needs == Needs::Nothing || variant.closesOtherCamps();
}

std::vector<Example> Examples::all() {
    using Needs = Example::Needs;
    std::vector<Example> examples;
    const auto add = [&](const QString& title, const QString& rule, const QString& task, Needs needs,
                         const char* setup, const char* move, const char* forbidden = "") {
        const Game game = *parseSetup({}, setup);
        examples.push_back({title, rule, task, needs, game, *parseMove(game.board(), move),
                            game.board().holeNamed(forbidden)});
    };
    add(tr("Step"), tr("A piece can step to an empty hole next to it, in any direction."),
        tr("Click the red piece. Then click the star."), Needs::Nothing, "red=i7 yellow=p1", "i7-j7");
    add(tr("Hop"),
        tr("A piece can hop over one piece next to it, of any colour, into the empty hole behind."),
        tr("Hop over the yellow piece, to the star."), Needs::Nothing, "red=i7 yellow=j7", "i7-k7");
    add(tr("Hop again and again"),
        tr("In one move you can hop as often as you like, and stop after any hop. Steps and hops don't mix."),
        tr("Pick the piece in the ring, and click the star. It will hop three times."), Needs::Nothing,
        "red=g8,j7 yellow=h8,l7", "g8-m8");
    add(tr("The King's long hop"),
        tr("The King wears the crown. It can hop over a whole row of pieces at once."),
        tr("Fly your King over all three."), Needs::King, "red=*h6,j6 yellow=i6,k6", "h6-l7");
    add(tr("Nobody hops a King"), tr("No piece can hop over a King, not even over its own."),
        tr("The yellow King is in the way. Hop over the other piece."), Needs::King, "red=i7 yellow=*j7,j6",
        "i7-k5", "k7");
    add(tr("Other colours' camps"),
        tr("You can hop through another colour's camp, but you can't stop there."),
        tr("Hop into the green camp and out again, all in one move."), Needs::GuardedCamps,
        "red=f6 yellow=f5,g4", "f6-h4", "f4");
    add(tr("Fill the goal"), tr("Your goal is the camp across the board. Fill it first, and you win."),
        tr("One piece is missing. Bring it home!"), Needs::Nothing,
        "red=q2,q3,q4,q5,r1,r2,r3,r4,s1,s2,s3,t1,t2,u1,m5 yellow=n5,p6", "m5-q1");
    return examples;
}

std::vector<Example> Examples::of(const Options& options) {
    std::vector<Example> examples = all();
    std::erase_if(examples, [&](const Example& example) { return !example.appliesTo(options); });
    if (Variant(options).hasThrone()) {
        const Game game =
            *parseSetup({.board = BoardKind::Diamond6, .throne = true}, "red=l1,l2,k1,k2,k3,*j4 yellow=g4");
        examples.push_back(
            {.title = tr("The King's throne"),
             .rule = tr("The far tip of your goal is for your King. It can come last, along the edge."),
             .needs = Example::Needs::King,
             .game = game,
             .move = *parseMove(game.board(), "j4-m1")});
    }
    return examples;
}

} // namespace diamond::ui

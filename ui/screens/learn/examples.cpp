#include "ui/screens/learn/examples.h"

#include "core/rules/notation.h"

namespace diamond::ui {

bool Example::appliesTo(const Options& options) const {
    const Variant variant(options);
    switch (needs) {
    case Needs::King: return variant.hasKing();
    case Needs::GuardedCamps: return variant.closesOtherCamps();
    case Needs::LongHops: return variant.hasLongHops();
    default: return true;
    }
}

std::vector<Example> Examples::all() {
    using Needs = Example::Needs;
    std::vector<Example> examples;
    const auto add = [&](std::string_view id, const QString& title, const QString& rule, const QString& task,
                         Needs needs) {
        const LessonStep& step = *lessonStep(id);
        examples.push_back(
            {title, rule, task, needs, step.puzzle.start, step.show.front(), step.forbidden, id});
    };
    add("step", tr("Step"), tr("A piece can step to an empty hole next to it, in any direction."),
        tr("Click the red piece. Then click the light bulb."), Needs::Nothing);
    add("hop", tr("Hop"),
        tr("A piece can hop over one piece next to it, of any colour, into the empty hole behind."),
        tr("Hop over the yellow piece, to the light bulb."), Needs::Nothing);
    add("chain", tr("Hop again and again"),
        tr("In one move you can hop as often as you like, and stop after any hop. Steps and hops don't mix."),
        tr("Pick the piece in the ring, and click the light bulb. It will hop three times."), Needs::Nothing);
    add("king", tr("The King's leap"),
        tr("The King wears the crown. It can hop over a whole row of pieces at once."),
        tr("Fly your King over all three."), Needs::King);
    add("king-blocks", tr("Nobody hops a King"), tr("No piece can hop over a King, not even over its own."),
        tr("The yellow King is in the way. Hop over the other piece."), Needs::King);
    add("camps", tr("Other colours' camps"),
        tr("You can hop through another colour's camp, but you can't stop there."),
        tr("Hop into the green camp and out again, all in one move."), Needs::GuardedCamps);
    add("long-hop", tr("A long hop"), tr("Hop over a faraway piece, and land as far behind it."),
        tr("Hop over the faraway piece, to the light bulb."), Needs::LongHops);
    add("long-gaps", tr("Equal gaps"), tr("The gaps before and behind the piece must be the same."),
        tr("Count the gaps, and hop to the light bulb."), Needs::LongHops);
    add("long-blocked", tr("Only one piece"), tr("Every other hole on the way must be empty."),
        tr("Two pieces block one way. Take the other."), Needs::LongHops);
    add("long-chain", tr("Long hops in a chain"), tr("Long hops and short ones make chains together."),
        tr("Hop all the way to the light bulb."), Needs::LongHops);
    add("finish", tr("Fill the goal"),
        tr("Your goal is the camp across the board. Fill it first, and you win."),
        tr("One piece is missing. Bring it home!"), Needs::Nothing);
    return examples;
}

Example Examples::forStep(const LessonStep& step) {
    for (const Example& example : all())
        if (example.step == step.puzzle.id)
            return example;
    return {.title = tr("A race to the other side"),
            .rule = tr("Bring all your pieces across the board, into the camp of your colour."),
            .task = tr("Whoever gets there first wins!"),
            .game = step.puzzle.start};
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

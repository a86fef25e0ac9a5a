#include "ui/widgets/reveal.h"

#include "ui/shell/context.h"
#include "ui/widgets/messages.h"

namespace lightsout {

void revealThen(Context &context, const std::function<void()> &perform, Reveal how)
{
    if (!context.adviser.isGuarded()) {
        perform();
        return;
    }
    ask(context.window,
        how == Reveal::ByEditing
            ? Actions::tr("Edit mode shows the solution, which gives the whole answer away.")
            : Actions::tr("This gives the whole answer away."),
        context.document.game().origin().kind == Origin::Kind::Daily
            ? Actions::tr("This try will earn no star, and will not count toward your streak. You "
                          "can restart afterwards and solve it yourself.")
            : Actions::tr(
                  "This try will count as played with help, which earns one star at most. You "
                  "can restart afterwards and try for more."),
        {{Actions::tr("Go ahead"), [&context, perform] {
              context.adviser.dropGuard();
              perform();
          }}});
}

void withSolution(Context &context, const std::function<void(const Board &)> &use)
{
    revealThen(context, [&adviser = context.adviser, use] {
        if (!adviser.hasSolution())
            return;
        adviser.uncover();
        use(adviser.isOverlayShown() ? adviser.overlay() : adviser.answer()->presses);
    });
}

} // namespace lightsout

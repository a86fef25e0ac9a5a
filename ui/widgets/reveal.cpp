#include "ui/widgets/reveal.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/messages.h"

namespace lightsout {

void revealThen(QWidget *window, Adviser &adviser, const std::function<void()> &perform, Reveal how)
{
    if (!adviser.isGuarded()) {
        perform();
        return;
    }
    ask(window,
        how == Reveal::BySolving
            ? ActionSet::tr("Solve shows the solution, which gives the whole answer away.")
            : ActionSet::tr("This gives the whole answer away."),
        adviser.game().origin().kind == Origin::Kind::Daily
            ? ActionSet::tr(
                  "This try will earn no star, and will not count toward your streak. You "
                  "can restart afterwards and solve it yourself.")
            : ActionSet::tr(
                  "This try will count as played with help, which earns one star at most. You "
                  "can restart afterwards and try for more."),
        {{ActionSet::tr("Go ahead"), [&adviser, perform] {
              adviser.dropGuard();
              perform();
          }}});
}

void withSolution(QWidget *window, Adviser &adviser, const std::function<void(const Board &)> &use)
{
    revealThen(window, adviser, [&adviser, use] {
        if (!adviser.hasSolution())
            return;
        adviser.uncover();
        use(adviser.isOverlayShown() ? adviser.overlay() : adviser.answer()->presses);
    });
}

} // namespace lightsout

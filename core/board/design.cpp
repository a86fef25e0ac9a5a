#include "core/board/design.h"

#include "core/board/naming.h"

namespace lightsout {

Design::Design(Rules itsRules, Appearance itsAppearance)
    : rules(std::move(itsRules))
    , appearance(std::move(itsAppearance))
{
    if (rules.shapeInfo().isWired())
        fillInNames(*this);
}

bool Design::isPlainGrid() const
{
    const auto *wired = std::get_if<Wiring>(&rules.reach);
    return rules.shapeInfo().isRectangle() && rules.locked.empty() && !rules.isOrdered()
           && appearance.isPlain() && !(wired && wired->hasAmounts());
}

} // namespace lightsout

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
           && appearance.isPlain() && !(wired && wired->hasAmounts()) && !needsDialFormat();
}

bool Design::needsDialFormat() const
{
    return rules.hasDialRules() || rules.states > maxDigitStates || appearance.form != Form::Tiles;
}

Form Design::form() const
{
    constexpr int mostSliders = 16;
    constexpr int mostRings = 6;
    const Size lights = rules.lightSize();
    if (lights.height > 1 || lights.width > mostSliders || rules.lightCount() < lights.width)
        return Form::Tiles;
    if (appearance.form == Form::Rings)
        return lights.width <= mostRings ? Form::Rings : Form::Tiles;
    const bool slides = appearance.form == Form::Sliders || (rules.endsStop && !appearance.arrows);
    return slides ? Form::Sliders : Form::Tiles;
}

} // namespace lightsout

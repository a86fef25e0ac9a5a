#include "ui/play/hint_wording.h"

#include "core/text/names.h"
#include "core/text/wording.h"

#include <QCoreApplication>

namespace lightsout {

namespace {

struct HintWording
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::HintWording)
};

QString techniqueName(const HintReason &reason)
{
    const QStringList names{HintWording::tr("Last button"), HintWording::tr("Footprint"),
                            HintWording::tr("Pair"),        HintWording::tr("Mirror"),
                            HintWording::tr("Chase"),       HintWording::tr("Quiet pattern"),
                            HintWording::tr("Try")};
    return reason.isTakeBack ? HintWording::tr("Take one back") : names[int(reason.step.technique)];
}

QString whereText(const HintReason &reason)
{
    if (reason.isTakeBack)
        return HintWording::tr(
            "One of your presses leads the wrong way. It changed the framed lights.");
    switch (reason.step.technique) {
    case Technique::LastButton:
        return HintWording::tr("Look at the framed light. Which buttons can still change it?");
    case Technique::Footprint:
        return HintWording::tr("Look at the framed lights. What would make that shape?");
    case Technique::Pair:
        return HintWording::tr(
            "Compare the two framed lights. Which buttons can still change each?");
    case Technique::Mirror:
        return HintWording::tr(
            "You have pressed the framed button. How did the puzzle look at first?");
    case Technique::Chase:
    case Technique::QuietPattern:
        return reason.step.lights.empty()
                   ? HintWording::tr(
                         "A chase from here would clear the board, but there is a shorter way.")
                   : HintWording::tr(
                         "Chase the lights in your head or in pencil: row by row, press below each "
                         "wrong one. The framed lights would stay wrong.");
    case Technique::Try:
        return HintWording::tr("Nothing is forced here. Few buttons can still change the framed "
                               "light, so start there.");
    }
    Q_UNREACHABLE();
}

QString rulingOutText(Technique technique)
{
    if (technique == Technique::LastButton)
        return HintWording::tr("Each light in a dashed frame needs no change, so the only button "
                               "that could still change it is crossed out.");
    return technique == Technique::Pair
               ? HintWording::tr("Comparing two lights rules out a crossed button.")
               : HintWording::tr("A chase from here clears the board, so the top row is done.");
}

QString pairText(const Game &game)
{
    if (game.rules().states > 2)
        return HintWording::tr("The framed lights share all their open buttons but the ringed one, "
                               "so only that can make up their difference.");
    return HintWording::tr("Just one of the framed lights is wrong. They share all their open "
                           "buttons but the ringed one, so only that can change one alone.");
}

QString techniqueText(const Deduction &step, const Game &game, qint64 pressesToGo)
{
    switch (step.technique) {
    case Technique::LastButton:
        return HintWording::tr("The framed light is wrong, and only the ringed button can still "
                               "change it. Any others are locked, pressed or crossed out.");
    case Technique::Footprint:
        return HintWording::tr("One press changes just these lights, and no other press fixes more "
                               "lights. Going on like that solves the puzzle.");
    case Technique::Pair:
        return pairText(game);
    case Technique::Mirror:
        return HintWording::tr("The puzzle began symmetric, and has a solution that is too. So "
                               "press the twin of the framed button.");
    case Technique::Chase:
        return HintWording::tr("What a chase leaves depends only on the top row. So these lights "
                               "tell what to press up there. If your table lacks them, try a top "
                               "button and chase again.");
    case Technique::QuietPattern:
        return HintWording::tr("The ringed buttons together change nothing. Adding them to the %1 "
                               "of a plain chase leaves only %2, starting in the top row.")
            .arg(pressesText(step.lengthOfChase), QLocale().toString(pressesToGo));
    case Technique::Try:
        return HintWording::tr("Try one of those buttons in pencil, and see what that forces. If a "
                               "light then cannot be put right, it was the wrong one.");
    }
    Q_UNREACHABLE();
}

QString whyText(const HintReason &reason, const Game &game, qint64 pressesToGo)
{
    if (reason.isTakeBack)
        return HintWording::tr("A shortest way from here does without that press. Undo back to it, "
                               "or press it again.");
    QStringList sentences;
    for (const Technique technique : reason.rulingOut | std::views::reverse)
        sentences << rulingOutText(technique);
    if (reason.step.isForced() && game.rules().states == 2
        && game.pressed().at(reason.press.button) != 0)
        sentences << HintWording::tr("In a second chase, the presses of the first do not count.");
    return (sentences << techniqueText(reason.step, game, pressesToGo)).join(u' ');
}

QString pressAndRestText(const Adviser::Hint &hint, const Design &design)
{
    const int count = int(hint.pressesToGo);
    const auto [button, direction] = hint.press;
    if (design.isLock())
        return HintWording::tr("%1 (%Ln push(es) to go).", nullptr, count)
            .arg(stepText({button, direction}, design));
    const QString press = direction < 0
                              ? stepText({button, direction}, design)
                              : HintWording::tr("Press %1").arg(placeText(button, design));
    return HintWording::tr("%1 (%Ln press(es) to go).", nullptr, count).arg(press);
}

} // namespace

QString hintTitle(const Adviser::Hint &hint)
{
    if (!hint.reason)
        return HintWording::tr("Hint");
    return HintWording::tr("Hint %L1 of 3").arg(int(hint.step) + 1) + " · "
           + techniqueName(*hint.reason);
}

QString hintText(const Adviser::Hint &hint, const Game &game)
{
    if (hint.undoFirst > 0)
        return HintWording::tr("Undo %Ln move(s) first: going on from here takes too many repeats.",
                               nullptr, hint.undoFirst);
    if (hint.showsPress())
        return pressAndRestText(hint, game.design());
    return hint.step == Adviser::HintStep::Where ? whereText(*hint.reason)
                                                 : whyText(*hint.reason, game, hint.pressesToGo);
}

} // namespace lightsout

#include "ui/files/puzzle_sheets.h"

#include "core/board/reshape.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/board/board_painter.h"
#include "ui/theme/theme.h"

#include <QPagedPaintDevice>
#include <QPainter>

namespace lightsout {

namespace {

struct Sheets
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::Sheets)
};

// Lengths are in points.
constexpr Size puzzlesOnPage{2, 3};
constexpr qreal headingHeight = 30;
constexpr qreal sheetGap = 14;

/// Draws the text at the top of the box, and returns the rest of the box.
QRectF writeIn(QPainter &painter, const QRectF &box, const QString &text, int size,
               QFont::Weight weight = QFont::Normal)
{
    QFont font = scaledFont(1, weight);
    font.setPixelSize(size);
    painter.setFont(font);
    painter.setPen(Qt::black);
    QRectF used;
    painter.drawText(box.adjusted(0, 0, 0, -box.height() / 2), Qt::TextWordWrap, text, &used);
    return box.adjusted(0, std::min(used.height(), box.height() / 2) + 2, 0, 0);
}

/// Paper cannot be pointed at, so the rule is put in words where the board does not show it.
QString ruleOnPaper(const Design &design)
{
    const Rules &rules = design.rules;
    const auto *wiring = std::get_if<Wiring>(&rules.reach);
    QStringList sentences;
    if (rules.hasLevers())
        sentences << Sheets::tr("A lever changes the lamps that it is wired to.");
    else if ((rules.shapeInfo().isWired() && design.form() == Form::Tiles)
             || rules.reach == Reach(Pattern::plus()))
        sentences << Sheets::tr("A press changes the light and its neighbours.");
    if (rules.endsStop)
        sentences << Sheets::tr("Each change is one step on, and nothing may pass an end.");
    else if (rules.states > 2)
        sentences << (design.appearance.arrows
                          ? Sheets::tr("Each change is one step clockwise.")
                          : Sheets::tr("Each change adds 1, and after %L1 comes dark.")
                                .arg(rules.states - 1));
    if (rules.order == PressOrder::LitOnly)
        sentences << Sheets::tr("Only a light that is on can be pressed.");
    if (!rules.tiling()->isFlat())
        sentences << Sheets::tr("Sides with the same letter join.");
    // Name the rules only if they go beyond what the picture and these sentences show.
    Rules plain = rulesOfShape(rules.shape, dimensionsOf(rules));
    plain.wrap = rules.isRing();
    plain.states = rules.states;
    plain.order = rules.order == PressOrder::LitOnly ? rules.order : PressOrder::Any;
    if (rulesText(rules) != rulesText(plain))
        sentences << capitalised(rulesText(rules)) + u'.';
    constexpr int mostInWords = 8;
    if (wiring && (wiring->hasAmounts() || design.form() != Form::Tiles)
        && rules.buttonCount() <= mostInWords) {
        for (const Cell button : rules.buttons()) {
            QStringList changes;
            for (const auto &[light, amount, sets] : rules.wiresOf(button))
                changes << placeText(light, design) + QChar::Nbsp
                               + QString::asprintf(sets ? "=%d" : "%+d", amount);
            sentences << capitalised(placeText(button, design)) + u':' + QChar::Nbsp
                             + changes.join(", ") + u'.';
        }
    }
    return sentences.join(u' ');
}

QString answerOnPaper(const SheetPuzzle &sheet)
{
    const Answer &answer = sheet.answer;
    if (!answer.solvable)
        return answer.undecided ? Sheets::tr("No answer was found.")
                                : Sheets::tr("This puzzle is impossible.");
    if (const Rules &rules = sheet.puzzle.rules;
        answer.length() > 0 && (rules.bothWays || rules.dependsOnValues()))
        return instructionsText(answer, sheet.puzzle);
    return (sheet.puzzle.rules.isOrdered() ? Sheets::tr("%1, in the order of the numbers.")
                                           : Sheets::tr("%1: the marked buttons, in any order."))
        .arg(pressesText(answer.length()));
}

void paintBoardOnPaper(QPainter &painter, const QRectF &box, const BoardScene &scene)
{
    // The board is laid out as on a screen of twice the size, and drawn with finer pixels still.
    constexpr qreal enlargement = 2;
    const QSize area = (box.size() * enlargement).toSize();
    QImage picture(area * 2, QImage::Format_RGB32);
    picture.setDevicePixelRatio(2);
    picture.fill(Qt::white);
    QPainter onPicture(&picture);
    BoardPainter(BoardLook::Large)
        .paint(onPicture, {{}, area}, {{scene, {.labelled = true}}, area, BoardLook::Large}, scene);
    onPicture.end();
    painter.drawImage(box, picture);
}

void paintSheetPuzzle(QPainter &painter, QRectF box, const SheetPuzzle &sheet, bool asAnswer)
{
    const Puzzle &puzzle = sheet.puzzle;
    QString title = sheet.title;
    if (sheet.answer.solvable && sheet.answer.minimal)
        title += " · " + Sheets::tr("par %L1").arg(sheet.answer.length());
    box = writeIn(painter, box, title, 11, QFont::DemiBold);
    box =
        writeIn(painter, box,
                asAnswer ? answerOnPaper(sheet) : goalText(puzzle) + u' ' + ruleOnPaper(puzzle), 8);
    BoardScene scene{puzzle, puzzle.initial};
    if (asAnswer)
        scene.marks = {.presses = sheet.answer.presses, .order = stepsOf(sheet.answer.order)};
    else
        scene.marks.goal = goalMarks(puzzle);
    paintBoardOnPaper(painter, box, scene);
}

} // namespace

bool printSheets(QPagedPaintDevice &device, const QString &heading,
                 const std::vector<SheetPuzzle> &puzzles, bool withAnswers)
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const PaperTheme onPaper;
    painter.setRenderHint(QPainter::LosslessImageRendering);
    const qreal scale = device.logicalDpiX() / 72.0;
    painter.scale(scale, scale);
    const QRectF page(0, 0, device.width() / scale, device.height() / scale);
    const QSizeF slot((page.width() + sheetGap) / puzzlesOnPage.width,
                      (page.height() - headingHeight + sheetGap) / puzzlesOnPage.height);

    for (const bool asAnswers : {false, true}) {
        if (asAnswers && !withAnswers)
            break;
        for (std::int64_t index = 0; index < std::ssize(puzzles); ++index) {
            const std::int64_t place = index % puzzlesOnPage.cellCount();
            if (place == 0 && (index > 0 || asAnswers))
                device.newPage();
            if (place == 0)
                writeIn(painter, {0, 0, page.width(), 2 * headingHeight},
                        asAnswers ? Sheets::tr("Answers: %1").arg(heading) : heading,
                        heading.size() > 45 ? 10 : 15, QFont::Bold);
            const Cell cell = puzzlesOnPage.cellAt(place);
            paintSheetPuzzle(
                painter,
                {QPointF(cell.column * slot.width(), headingHeight + (cell.row * slot.height())),
                 slot - QSizeF(sheetGap, sheetGap)},
                puzzles[index], asAnswers);
        }
    }
    return painter.end();
}

} // namespace lightsout

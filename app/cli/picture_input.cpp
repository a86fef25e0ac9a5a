#include "app/cli/picture_input.h"

#include "app/cli/console.h"
#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/picture/picture_marks.h"
#include "core/picture/picture_options.h"
#include "core/text/colour_names.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "core/vision/lattices.h"

#include <QPainter>

namespace lightsout::cli {

namespace {

QPolygonF chosenCorners(const Arguments &arguments, QSize picture)
{
    const std::optional<QPolygonF> corners = cornersFromNumbers(arguments.list("corners"));
    if (!corners)
        arguments.reject(
            "corners",
            Cli::tr("X0,Y0,X1,Y1 for the board's top left and bottom right in pixels, or eight "
                    "numbers for its four corners, clockwise from the top left"));
    // A board that touches the picture's border has half a gap outside it.
    const QRectF box = corners->boundingRect();
    const QMarginsF slack(box.width() / 10, box.height() / 10, box.width() / 10, box.height() / 10);
    if (!QRectF(QPointF(), picture).contains(box - slack))
        throw Failure{Cli::tr("--corners reaches outside the picture, which has %1 × %2 pixels.")
                          .arg(picture.width())
                          .arg(picture.height())};
    return *corners;
}

PictureHints hintsFrom(const Arguments &arguments, const ReadOptions &options, QSize picture)
{
    const PictureHints hints{.corners = arguments.has("corners") ? chosenCorners(arguments, picture)
                                                                 : QPolygonF(),
                             .shape = options.rules.chosenShape(),
                             .size = options.size ? options.size : options.rules.fixedSize(),
                             .lookCount = options.rules.chosenStates().value_or(0)};
    if (arguments.has("on"))
        throw Failure{
            Cli::tr("--on is for text. In a picture, --order names a light that is off.")};
    const ShapeInfo &shape = infoOf(hints.shape);
    if (shape.isWired() || !rulesOfShape(shape.shape, shape.usualDimensions).tiling()->isFlat())
        throw Failure{Cli::tr("Only a grid or a hexagon can be read from a picture.")};
    if (shape.hasSide() && (hints.corners.empty() || !hints.size))
        throw Failure{Cli::tr("A hexagon in a picture needs both --corners and --size.")};
    if (hints.size && std::max(hints.size->width, hints.size->height) > longestSideInPicture)
        throw Failure{Cli::tr("A board in a picture may have up to %1 rows and columns.")
                          .arg(longestSideInPicture)};
    return hints;
}

} // namespace

QList<QCommandLineOption> pictureOptions()
{
    return {{"corners",
             Cli::tr("In a picture: the board's outer edge, in pixels. Eight numbers give four "
                     "corners, clockwise from the top left."),
             "X0,Y0,X1,Y1"},
            {"order",
             Cli::tr("In a picture: one light or colour of each state, from state 0, such as "
                     "r1c1,r2c3. With two states, one is enough. Any other look is a hole."),
             Cli::tr("LIGHTS")},
            {"guess", Cli::tr("In a picture: go on with the best reading even if it is unsure, or "
                              "the order of more than two looks is unknown.")}};
}

InputPicture::InputPicture(QImage image, const Arguments &arguments, const ReadOptions &options)
    : m_image(std::move(image))
    , m_reading(readPicture(m_image, hintsFrom(arguments, options, m_image.size())))
{
    const QString help = Cli::tr("Help it with --corners, --size, --states and --order, or accept "
                                 "its best reading with --guess.");
    if (m_reading.certainty == PictureReading::Grid::NotFound)
        throw Failure{Cli::tr("No board was found in the picture. Give its --corners and --size, "
                              "and if need be --states and --order; there is nothing to --guess.")};
    if (!m_reading.isSure() && !arguments.has("guess")) {
        const bool isCutOff =
            m_reading.certainty == PictureReading::Grid::CutOff && m_reading.isCredible();
        throw Failure{
            doubt() + u' '
            + (isCutOff
                   ? Cli::tr("Take a screenshot of all of it. If this is all, give its --size.")
                   : help)};
    }
    QStringList order = options.rules.stateNames;
    if (arguments.has("order"))
        order = arguments.list("order");
    else if (!std::ranges::all_of(order, [this](const QString &name) {
                 return lookNamed(m_reading, name).has_value();
             }))
        order.clear();
    if (!order.isEmpty()) {
        const auto looks = orderNamed(m_reading, order, options.rules.chosenStates().has_value());
        if (!looks)
            throw Failure{describe(looks.error())};
        m_reading.stateLooks = *looks;
    }
    m_isOrderGuessed = order.isEmpty() && m_reading.stateLooks.size() > 2;
    const Preset *preset = options.rules.preset;
    const bool hasGoal = (arguments.offers("target") && arguments.has("target"))
                         || (preset && !preset->goal.isOneBoard());
    m_leavesGoalOpen = order.isEmpty() && m_reading.stateLooks.size() == 2 && !hasGoal;
    if (m_isOrderGuessed && !arguments.has("guess")) {
        const QStringList names = colourNames(m_reading.looks.colours);
        QStringList examples;
        const std::vector<Cell> cells = m_reading.grid.cells();
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const std::vector<int> &looks = m_reading.looks.ofCell;
            if (std::ranges::find(looks, looks[index]) - looks.begin() == std::ptrdiff_t(index))
                examples << QString("%1 (%2)").arg(names[looks[index]], cellName(cells[index]));
        }
        throw Failure{
            Cli::tr("The picture shows these looks, but not the order in which a press "
                    "goes through them: %1.")
                .arg(examples.join(", "))
            + u' '
            + Cli::tr(
                "List them with --order, leaving out any that is only a hole, or let it --guess.")};
    }
}

QString InputPicture::doubt() const
{
    if (!m_reading.isCredible())
        return Cli::tr("Nothing in the picture is plainly a board.");
    if (m_reading.certainty == PictureReading::Grid::CutOff)
        return Cli::tr(
                   "The board looks cut off by the picture's edge, so it may be larger than %1.")
            .arg(sizeText(m_reading.grid.size));
    if (m_reading.certainty != PictureReading::Grid::Sure)
        return Cli::tr("The picture may show a board of %1, but that is unsure.")
            .arg(sizeText(m_reading.grid.size));
    if (m_reading.showsOneLook())
        return Cli::tr("All lights in the picture look the same.");
    constexpr int mostNamed = 8;
    if (const QStringList cells = namesOf(m_reading.doubtfulCells(), Design()); !cells.isEmpty())
        return Cli::tr("These lights are doubtful: %1.")
            .arg(cells.mid(0, mostNamed).join(", ") + (cells.size() > mostNamed ? ", …" : ""));
    return m_reading.isSure()
               ? QString()
               : Cli::tr(
                     "The lights may have another number of looks than %1, such as one for holes.")
                     .arg(m_reading.looks.count());
}

QString InputPicture::nameOfLook(int look) const
{
    return QString("%1 (%2)").arg(colourNames(m_reading.looks.colours)[look],
                                  QColor(m_reading.looks.colours[look]).name());
}

QString InputPicture::summary() const
{
    QStringList states;
    for (const int look : m_reading.stateLooks)
        states << nameOfLook(look);
    QStringList sentences{
        states.size() == 2
            ? Cli::tr("In the picture, %1 was taken as off and %2 as on.").arg(states[0], states[1])
            : Cli::tr("In the picture, %1 was taken as off, and then come: %2.")
                  .arg(states[0], states.mid(1).join(", "))};
    for (int look = 0; look < m_reading.looks.count(); ++look) {
        if (std::ranges::count(m_reading.stateLooks, look) == 0)
            sentences << Cli::tr("Cells in %1 are holes.").arg(nameOfLook(look));
    }
    if (m_isOrderGuessed)
        sentences << Cli::tr("That order is a guess.");
    return (sentences << doubt()).join(u' ').trimmed();
}

QJsonObject InputPicture::toJson() const
{
    QJsonArray corners;
    for (const QPointF corner : m_reading.grid.corners)
        corners << qRound(corner.x()) << qRound(corner.y());
    QJsonArray colours;
    for (const Rgb colour : m_reading.stateColours())
        colours << QColor(colour).name();
    return {{"corners", corners}, {"colours", colours}, {"sure", m_reading.isSure()}};
}

QImage InputPicture::withAnswer(const Answer &answer) const
{
    QImage marked = m_image;
    QPainter painter(&marked);
    paintPresses(painter, m_reading.grid,
                 {.presses = answer.presses, .order = stepsOf(answer.order)});
    painter.end();
    return marked;
}

QImage InputPicture::withAnswers(const Answer &first, const Answer &second) const
{
    std::vector<GoalPanel> panels;
    for (const Answer *answer : {&first, &second}) {
        const int look = m_reading.stateLooks[panels.size()];
        panels.push_back({withAnswer(*answer), m_reading.tileOf(look, m_image), answer->solvable});
    }
    return sideBySide(panels);
}

} // namespace lightsout::cli

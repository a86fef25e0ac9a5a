#include "core/picture/picture_options.h"

#include "core/board/naming.h"
#include "core/text/colour_names.h"
#include "core/text/names.h"

namespace lightsout {

std::optional<QPolygonF> cornersFromNumbers(const QStringList &words)
{
    QList<double> numbers;
    for (const QString &word : words) {
        bool isNumber = false;
        numbers << word.toDouble(&isNumber);
        if (!isNumber || !qIsFinite(numbers.back()))
            return std::nullopt;
    }
    QPolygonF corners;
    for (int index = 0; index + 1 < numbers.size(); index += 2)
        corners << QPointF(numbers[index], numbers[index + 1]);
    if (corners.size() == 2)
        corners = cornersOf(QRectF(corners[0], corners[1]).normalized());
    return numbers.size() % 2 == 0 && isUsableOutline(corners) ? std::optional(corners)
                                                               : std::nullopt;
}

std::optional<int> lookNamed(const PictureReading &reading, const QString &name)
{
    if (std::ranges::binary_search(reading.grid.cells(), cellNamed(name)))
        return reading.lookOf(cellNamed(name));
    const auto look = int(colourNames(reading.looks.colours).indexOf(name.toLower()));
    return look < 0 ? std::nullopt : std::optional(look);
}

Result<std::vector<int>> orderNamed(const PictureReading &reading, const QStringList &names,
                                    bool areAllLooksStates)
{
    std::vector<int> order;
    for (const QString &name : names) {
        const int look = lookNamed(reading, name).value_or(-1);
        if (look < 0)
            return Error{Errors::tr("--order: “%1” is neither a light of the board as read (%2), "
                                    "such as r1c1, nor one of its colours: %3.")
                             .arg(name, boardName(reading.rules()),
                                  colourNames(reading.looks.colours).join(", "))};
        if (const auto same = std::ranges::find(order, look); same != order.end())
            return Error{Errors::tr("--order: %1 and %2 look the same.")
                             .arg(names[same - order.begin()], name)};
        order.push_back(look);
    }
    const std::size_t needed = areAllLooksStates ? reading.stateLooks.size() : 2;
    if (order.size() + 1 == reading.stateLooks.size() && order.size() < needed)
        order.push_back(*std::ranges::find_if(
            reading.stateLooks, [&](int look) { return std::ranges::count(order, look) == 0; }));
    if (order.size() < needed)
        return Error{
            Errors::tr("--order needs a light of each state, and the picture has %1 looks.")
                .arg(reading.stateLooks.size())};
    return order;
}

} // namespace lightsout

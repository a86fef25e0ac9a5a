#include "core/formats/wiring_table.h"

#include "core/board/reshape.h"
#include "core/board/wiring_edits.h"

#include <QRegularExpression>

namespace lightsout {

namespace {

struct TableRow
{
    int line;
    QStringList cells;
};

std::optional<int> amountIn(QString cell)
{
    static const QStringList nothing{"", "-", ".", "·"};
    static const QStringList one{"x", "X", "×", "+", "✓"};
    cell.replace(u'−', u'-');
    if (nothing.contains(cell) || one.contains(cell))
        return one.contains(cell) ? 1 : 0;
    bool isNumber = false;
    const int amount = cell.toInt(&isNumber);
    return isNumber ? std::optional(amount) : std::nullopt;
}

bool isLabel(const QString &cell)
{
    return !amountIn(cell);
}

QStringList cellsInLine(QString line)
{
    static const QRegularExpression frame(R"(["()\[\]{}\r\x{FEFF}])");
    static const QRegularExpression gap(R"([\s:]+)");
    line.remove(frame);
    if (line.trimmed().startsWith(u'|') && line.trimmed().endsWith(u'|'))
        line = line.trimmed().mid(1).chopped(line.trimmed().size() > 1 ? 1 : 0);
    for (const QChar separator : QStringView(u"|,;\t")) {
        if (!line.contains(separator))
            continue;
        QStringList cells = line.split(separator);
        std::ranges::transform(cells, cells.begin(),
                               [](const QString &cell) { return cell.trimmed(); });
        return cells;
    }
    return line.split(gap, Qt::SkipEmptyParts);
}

std::vector<TableRow> tableRowsIn(QString text)
{
    // A row of source code ends at its bracket, and a comma after that is no cell.
    static const QRegularExpression endOfRow(R"([\]}][ \t]*,[ \t]*(\r?\n)?)");
    static const QRegularExpression noRow(R"(^[\s\[\]{}()]*$|^[\s|:+=-]*[=-]{3}[\s|:+=-]*$)");
    std::vector<TableRow> rows;
    int number = 0;
    for (const QString &line : text.replace(endOfRow, "\n").split(u'\n')) {
        ++number;
        if (line.contains(u'\t') ? !line.trimmed().isEmpty() : !line.contains(noRow))
            rows.push_back({number, cellsInLine(line)});
    }
    return rows;
}

/// Labels that are numbers are known by the empty corner above them.
void dropTableLabels(std::vector<TableRow> &rows)
{
    if (rows.size() < 2)
        return;
    const QStringList head = rows.front().cells;
    const bool hasLabelledRows = std::ranges::all_of(
        rows | std::views::drop(1), [](const auto &row) { return isLabel(row.cells.value(0)); });
    const bool hasNumberedHead = head.mid(0, 3) == QStringList{"", "1", "2"};
    const bool hasHead = hasNumberedHead || (hasLabelledRows && !isLabel(head.value(0)))
                         || (head.size() > 1 && std::ranges::all_of(head.mid(1), isLabel));
    if (hasHead)
        rows.erase(rows.begin());
    if (hasLabelledRows || (hasHead && head.value(0).isEmpty())) {
        for (TableRow &row : rows)
            row.cells = row.cells.mid(1);
    }
}

} // namespace

Result<WiringTable> readWiringTable(const QString &text)
{
    constexpr qsizetype longestText = 4 * maxCells * maxCells;
    if (text.size() > longestText)
        return Error{Errors::tr("It is too long for a table of buttons and lights.")};
    std::vector<TableRow> rows = tableRowsIn(text);
    dropTableLabels(rows);
    static const QRegularExpression runOfDigits("^[0-9]+$");
    const bool hasRuns = std::ranges::all_of(rows, [](const TableRow &row) {
        return row.cells.size() == 1 && row.cells.front().contains(runOfDigits);
    });

    WiringTable table;
    for (const auto &[line, cells] : rows) {
        std::vector<int> &amounts = table.emplace_back();
        for (const QString &cell : hasRuns ? cells.front().split("", Qt::SkipEmptyParts) : cells) {
            if (isLabel(cell))
                return Error{.message =
                                 Errors::tr("“%1” is not a whole number.").arg(cell.left(20)),
                             .line = line};
            amounts.push_back(*amountIn(cell));
        }
        if (amounts.size() != table.front().size())
            return Error{.message = Errors::tr("This row has %L1 cells, and the first has %L2.")
                                        .arg(amounts.size())
                                        .arg(table.front().size()),
                         .line = line};
    }
    if (table.empty() || table.front().empty())
        return Error{Errors::tr("There is no table in it.")};
    return table;
}

WiringTable transposed(const WiringTable &table)
{
    WiringTable columns(table.front().size());
    for (const std::vector<int> &row : table) {
        for (std::size_t column = 0; column < row.size(); ++column)
            columns[column].push_back(row[column]);
    }
    return columns;
}

Result<Design> wiredByTable(const Design &design, const WiringTable &table)
{
    const Size wanted{int(table.front().size()), int(table.size())};
    Design wired = design;
    if (design.rules.shapeInfo().isWired()) {
        const Size dimensions{wanted.width, design.rules.hasLevers() ? wanted.height : 1};
        if (auto error = checkDimensions(design.rules.shape, dimensions))
            return *error;
        wired = resized(design, dimensions);
    }
    const std::vector<Cell> buttons = wired.rules.possibleButtons();
    const std::vector<Cell> lights = wired.rules.lights();
    if (wanted != Size{int(lights.size()), int(buttons.size())})
        return Error{
            Errors::tr("The table has %L1 rows and %L2 columns. This board needs a row for "
                       "each of its %L3 buttons, and a column for each of its %L4 lights.")
                .arg(wanted.height)
                .arg(wanted.width)
                .arg(buttons.size())
                .arg(lights.size())};
    for (std::size_t row = 0; row < buttons.size(); ++row) {
        std::vector<Wire> wires;
        for (std::size_t column = 0; column < lights.size(); ++column) {
            const Wire wire{lights[column], wired.rules.reduced(table[row][column])};
            if (auto error = checkWire(wire, wired.rules))
                return *error;
            if (wire.amount != 0)
                wires.push_back(wire);
        }
        setWires(wired.rules, buttons[row], wires);
    }
    return wired;
}

} // namespace lightsout

#include "core/formats/rules_json.h"

#include "core/board/presets.h"
#include "core/board/sizes.h"

namespace lightsout {

namespace {

QString cellNames(const auto &cells)
{
    QStringList names;
    for (const Cell cell : cells)
        names << cellName(cell);
    return names.join(u' ');
}

std::set<Cell> readCellNames(const QJsonValue &names, Size size, JsonFields &fields,
                             const char *key)
{
    std::set<Cell> cells;
    const QString text = names.toString();
    for (const QStringView name : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        if (!size.contains(cellNamed(name)) || !cells.insert(cellNamed(name)).second) {
            fields.reject(key);
            break;
        }
    }
    if (!names.isString())
        fields.reject(key);
    return cells;
}

Wiring readWiring(JsonFields &fields, Size size)
{
    Wiring wiring;
    const QJsonArray buttons = fields.array("wiring");
    if (buttons.size() != size.cellCount())
        fields.reject("wiring");
    for (qsizetype i = 0; i < buttons.size() && !fields.error(); ++i) {
        const std::set<Cell> lights = readCellNames(buttons[i], size, fields, "wiring");
        wiring.lights.emplace_back(lights.begin(), lights.end());
    }
    return wiring;
}

} // namespace

QString cellName(Cell cell)
{
    return u'r' + QString::number(cell.row + 1) + u'c' + QString::number(cell.column + 1);
}

Cell cellNamed(QStringView name)
{
    const qsizetype middle = name.indexOf(u'c');
    if (!name.startsWith(u'r') || middle < 0)
        return {-1, -1};
    const auto number = [](QStringView digits) { return std::max(digits.toInt(), 0) - 1; };
    return {number(name.sliced(1, middle - 1)), number(name.sliced(middle + 1))};
}

QJsonObject rulesToJson(const Rules &rules)
{
    QJsonObject object{{"width", rules.size.width},
                       {"height", rules.size.height},
                       {"states", rules.states},
                       {"wrap", rules.wrap}};
    if (!rules.holes.empty())
        object["holes"] = cellNames(rules.holes);
    if (const auto *wiring = std::get_if<Wiring>(&rules.reach)) {
        QJsonArray buttons;
        for (const std::vector<Cell> &lights : wiring->lights)
            buttons << cellNames(lights);
        object["pattern"] = "wiring";
        object["wiring"] = buttons;
    } else {
        object["pattern"] = QString::fromStdString(reachText(rules.reach));
    }
    return object;
}

Rules readRules(JsonFields fields, int longestSide)
{
    Rules rules{.size = {int(fields.integer("width", 1, JsonFields::anyInt)),
                         int(fields.integer("height", 1, JsonFields::anyInt))},
                .states = int(fields.integer("states", 2, maxStates)),
                .wrap = fields.boolean("wrap")};
    const QString pattern = fields.string("pattern");
    if (const auto error =
            checkLimits(rules.size, rules.isClassic() && pattern == "plus" && !fields.has("holes"),
                        longestSide))
        fields.fail(*error);
    if (fields.error())
        return rules;

    if (fields.has("holes"))
        rules.holes = readCellNames(fields.string("holes"), rules.size, fields, "holes");
    if (std::ssize(rules.holes) == rules.size.cellCount())
        fields.reject("holes");
    if (pattern == "wiring")
        rules.reach = readWiring(fields, rules.size);
    else if (const std::optional<Reach> reach = reachFromText(pattern.toStdString()))
        rules.reach = *reach;
    else
        fields.reject("pattern");
    return rules;
}

} // namespace lightsout

#include "core/formats/rules_json.h"

#include "core/board/presets.h"
#include "core/board/reshape.h"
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

/// "r1c1 r1c2-1 r1c3=0": an amount other than 1, or a value that is set, follows its light.
QString wiresText(const std::vector<Wire> &wires)
{
    QStringList names;
    for (const auto &[light, amount, sets] : wires) {
        names << cellName(light);
        if (sets || amount != 1)
            names.back() += QString::asprintf(sets ? "=%d" : "%+d", amount);
    }
    return names.join(u' ');
}

std::optional<std::vector<Wire>> wiresIn(const QString &text, const Rules &rules)
{
    std::vector<Wire> wires;
    for (QStringView name : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        const bool sets = name.contains(u'=');
        const qsizetype sign =
            sets ? name.indexOf(u'=') : std::max(name.indexOf(u'+'), name.indexOf(u'-'));
        Wire wire{cellNamed(sign < 0 ? name : name.first(sign)), 1, sets};
        bool isNumber = true;
        if (sets)
            wire.amount = name.sliced(sign + 1).toShort(&isNumber);
        else if (sign >= 0)
            wire.amount = rules.reduced(name.sliced(sign).toShort());
        if (!isNumber || (wire.amount == 0 && !sets) || !rules.size.contains(wire.light)
            || checkWire(wire, rules))
            return std::nullopt;
        wires.push_back(wire);
    }
    std::ranges::sort(wires, {}, &Wire::light);
    const bool hasRepeat = std::ranges::adjacent_find(wires, {}, &Wire::light) != wires.end();
    return hasRepeat ? std::nullopt : std::optional(wires);
}

Wiring readWiring(JsonFields &fields, const Rules &rules)
{
    Wiring wiring;
    const QJsonArray buttons = fields.array("wiring");
    if (buttons.size() != rules.size.cellCount())
        fields.reject("wiring");
    for (qsizetype i = 0; i < buttons.size() && !fields.error(); ++i) {
        const auto wires = wiresIn(buttons[i].toString(), rules);
        if (!wires || !buttons[i].isString())
            fields.reject("wiring");
        wiring.wires.push_back(wires.value_or(std::vector<Wire>()));
    }
    return wiring;
}

/// The value of an enum from its key. Without the field it is the first.
template <typename Enum>
Enum readKey(JsonFields &fields, const char *field, const auto &keys)
{
    const auto found =
        fields.has(field) ? std::ranges::find(keys, fields.string(field)) : keys.begin();
    if (found == keys.end())
        fields.reject(field);
    return Enum(found == keys.end() ? 0 : found - keys.begin());
}

QStringList readStrings(JsonFields &fields, const char *field)
{
    if (!fields.has(field))
        return {};
    QStringList strings;
    for (const auto &entry : fields.array(field))
        strings << entry.toString();
    return strings;
}

/// The fields that a plain grid does not have.
void readFurtherRules(JsonFields &fields, Design &design)
{
    Rules &rules = design.rules;
    rules.order = readKey<PressOrder>(fields, "presses", orderKeys);
    design.appearance.arrows = fields.flag("arrows");
    design.appearance.form = readKey<Form>(fields, "look", formKeys);
    if (fields.has("uncounted"))
        rules.uncounted =
            readCellNames(fields.string("uncounted"), rules.size, fields, "uncounted");
    design.appearance.stateNames = readStrings(fields, "stateNames");
    if (fields.has("locked"))
        rules.locked = readCellNames(fields.string("locked"), rules.size, fields, "locked");
    if (!nameCells(design, readStrings(fields, "names")))
        fields.reject("names");
}

} // namespace

QJsonObject rulesToJson(const Design &design)
{
    const Rules &rules = design.rules;
    QJsonObject object{{"width", rules.size.width},
                       {"height", rules.size.height},
                       {"states", rules.states},
                       {"wrap", rules.wrap}};
    if (!rules.holes.empty())
        object["holes"] = cellNames(rules.holes);
    if (const auto *wiring = std::get_if<Wiring>(&rules.reach)) {
        QJsonArray buttons;
        for (const std::vector<Wire> &wires : wiring->wires)
            buttons << wiresText(wires);
        object["pattern"] = "wiring";
        object["wiring"] = buttons;
    } else {
        object["pattern"] = QString::fromStdString(reachText(rules.reach));
    }

    insertIf(object, rules.shape != defaultShape, "shape", rules.shapeInfo().key);
    insertIf(object, rules.hasLevers(), "lampRows", rules.lampRows);
    insertIf(object, !rules.locked.empty(), "locked", cellNames(rules.locked));
    insertIf(object, rules.order != PressOrder::Any, "presses", orderKeys[int(rules.order)]);
    insertIf(object, rules.bothWays, "ways", waysKeys.back());
    insertIf(object, rules.endsStop, "ends", endsKeys.back());
    insertIf(object, !rules.uncounted.empty(), "uncounted", cellNames(rules.uncounted));
    insertIf(object, design.appearance.form != Form::Tiles, "look",
             formKeys[int(design.appearance.form)]);
    insertIf(object, design.appearance.hasNames(), "names",
             QJsonArray::fromStringList(allNames(design)));
    insertIf(object, !design.appearance.stateNames.isEmpty(), "stateNames",
             QJsonArray::fromStringList(design.appearance.stateNames));
    insertIf(object, design.appearance.arrows, "arrows", true);
    return object;
}

Design readRules(JsonFields fields, int longestSide)
{
    Design design({.size = {int(fields.integer("width", 1, JsonFields::anyInt)),
                            int(fields.integer("height", 1, JsonFields::anyInt))},
                   .states = int(fields.integer("states", 2, maxStates)),
                   .wrap = fields.boolean("wrap")});
    Rules &rules = design.rules;
    const QString pattern = fields.string("pattern");
    rules.shape = readKey<Shape>(fields, "shape", shapeKeys());
    rules.bothWays = readKey<bool>(fields, "ways", waysKeys);
    rules.endsStop = readKey<bool>(fields, "ends", endsKeys);
    if (fields.has("lampRows"))
        rules.lampRows = int(fields.integer("lampRows", 1, rules.size.height));
    const bool classic = rules.isClassic() && pattern == "plus" && !fields.has("holes");
    if (const auto error = checkStoredSize(rules, classic, longestSide))
        fields.fail(*error);
    if (fields.error())
        return design;

    if (fields.has("holes"))
        rules.holes = readCellNames(fields.string("holes"), rules.size, fields, "holes");
    if (std::ssize(rules.holes) == rules.size.cellCount())
        fields.reject("holes");
    if (pattern == "wiring")
        rules.reach = readWiring(fields, rules);
    else if (const std::optional<Reach> reach = reachFromText(pattern.toStdString()))
        rules.reach = *reach;
    else
        fields.reject("pattern");
    readFurtherRules(fields, design);
    if (const auto error = checkStoredSize(design, longestSide))
        fields.fail(*error);
    if (const auto error = fields.error() ? std::nullopt : checkDesign(design))
        fields.fail(*error);
    return design;
}

void insertGoal(QJsonObject &object, const Puzzle &puzzle, bool requiresFinal)
{
    const Board &final = puzzle.goal.board();
    if (requiresFinal || !final.isDark())
        object["final"] = boardToJson(final, puzzle.rules.holes);
    insertIf(object, puzzle.goalKind() == Goal::Kind::Same, "allSame", true);
}

Goal readGoal(JsonFields &fields, const Rules &rules, bool requiresFinal)
{
    const Board final =
        requiresFinal || fields.has("final") ? fields.board("final", rules) : rules.darkBoard();
    if (!fields.flag("allSame"))
        return final;
    if (!final.isDark())
        fields.reject("final");
    return Goal::ofKind(Goal::Kind::Same, rules);
}

} // namespace lightsout

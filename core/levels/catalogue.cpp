#include "core/levels/catalogue.h"

#include "core/base/byte_io.h"
#include "core/formats/rules_json.h"

#include <algorithm>

namespace lightsout {
namespace {

Puzzle readPuzzle(JsonFields &level)
{
    const QJsonArray rows = level.array("initial");
    const Size size{int(rows.at(0).toString().size()), int(rows.size())};
    const Rules rules =
        level.has("rules") ? readRules(level.object("rules"), 0) : Rules::classic(size);
    return {rules, level.board("initial", rules),
            level.has("final") ? level.board("final", rules) : rules.darkBoard()};
}

std::vector<Level> readLevels()
{
    JsonFields root(*parseJsonObject(*readFile(":/levels.json")));
    std::vector<Level> levels;
    for (JsonFields &chapter : root.objects("chapters")) {
        for (JsonFields &level : chapter.objects("levels")) {
            levels.push_back({.id = level.string("id"),
                              .chapterId = chapter.string("id"),
                              .number = int(levels.size()) + 1,
                              .puzzle = readPuzzle(level),
                              .par = int(level.integer("par", 1, maxCells)),
                              .allowance = int(chapter.integer("allowance", 0, maxCells))});
        }
    }
    if (root.error())
        qFatal("levels.json: %s", qPrintable(root.error()->message));
    return levels;
}

} // namespace

const std::vector<Level> &allLevels()
{
    static const std::vector<Level> levels = readLevels();
    return levels;
}

const Level *findLevel(const QString &id)
{
    const auto found = std::ranges::find(allLevels(), id, &Level::id);
    return found == allLevels().end() ? nullptr : &*found;
}

} // namespace lightsout

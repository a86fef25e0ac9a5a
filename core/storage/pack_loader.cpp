#include "core/storage/pack_loader.h"

#include "core/base/byte_io.h"
#include "core/formats/rules_json.h"

namespace lightsout {

namespace {

Puzzle readPuzzle(JsonFields &level)
{
    const QJsonArray rows = level.array("initial");
    const Size size{int(rows.at(0).toString().size()), int(rows.size())};
    if (size.cellCount() == 0 || size.cellCount() > maxCells)
        level.reject("initial");
    const Rules rules =
        level.has("rules") ? readRules(level.object("rules"), 0) : Rules::classic(size);
    if (level.error())
        return {};
    return {rules, level.board("initial", rules),
            level.has("final") ? level.board("final", rules) : rules.darkBoard()};
}

QString readId(JsonFields &fields)
{
    constexpr int longestId = 64;
    QString id = fields.string("id");
    if (id.isEmpty() || id.toUtf8().size() > longestId)
        fields.reject("id");
    return id;
}

Result<Pack> readPack(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    const auto json = JsonFormat{"lightsout-pack", 1}.check(
        bytes ? parseJsonObject(*bytes) : bytes.error(), badField("format"));
    if (!json)
        return json.error();

    JsonFields root(*json);
    Pack pack;
    for (JsonFields &chapter : root.objects("chapters")) {
        pack.chapters.push_back(
            {readId(chapter), chapter.string("title"), chapter.string("advice")});
        if (chapter.array("levels").isEmpty())
            chapter.reject("levels");
        for (JsonFields &level : chapter.objects("levels")) {
            pack.levels.push_back({.id = readId(level),
                                   .chapterId = pack.chapters.back().id,
                                   .puzzle = readPuzzle(level),
                                   .par = int(level.integer("par", 1, maxCells)),
                                   .allowance = int(chapter.integer("allowance", 0, maxCells)),
                                   .tip = level.has("tip") ? level.string("tip") : QString()});
        }
    }
    return root.error() ? Result<Pack>(*root.error()) : std::move(pack);
}

} // namespace

SharedCatalogue loadCatalogue(const QStringList &paths,
                              const std::function<void(const StorageProblem &)> &report)
{
    const auto catalogue = std::make_shared<Catalogue>();
    for (const QString &path : paths) {
        const Result<Pack> pack = readPack(path);
        if (const auto error = pack ? catalogue->add(*pack) : pack.error(); error && report)
            report({path, *error});
    }
    return catalogue;
}

} // namespace lightsout

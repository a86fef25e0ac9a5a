#include "core/formats/progress_file.h"

#include "core/formats/json_fields.h"
#include "core/levels/daily.h"

namespace lightsout {
namespace {

constexpr JsonFormat progressFormat{"lightsout-progress", 3};

QJsonArray recordsToJson(const std::map<QString, Record> &records)
{
    QJsonArray list;
    for (const auto &[id, record] : records) {
        QJsonObject entry{{"id", id}, {"stars", record.stars}};
        if (record.moves)
            entry["moves"] = *record.moves;
        if (record.time)
            entry["milliseconds"] = qint64(record.time->count());
        insertIf(entry, record.isReplay, "replay", true);
        list.append(entry);
    }
    return list;
}

/// Ids that this version does not know are kept: they may be a later version's levels.
std::map<QString, Record> readRecords(std::vector<JsonFields> entries)
{
    std::map<QString, Record> records;
    for (JsonFields &entry : entries) {
        Record &record = records[entry.string("id")];
        record.stars = int(entry.integer("stars", 1, maxStars));
        if (entry.has("moves"))
            record.moves = int(entry.integer("moves", 1, JsonFields::anyInt));
        if (entry.has("milliseconds"))
            record.time = entry.duration("milliseconds");
        record.isReplay = entry.flag("replay");
    }
    return records;
}

/// Versions 1 and 2 know only as many kinds of daily puzzle, and no replays, notes or lessons.
int oldestVersionFor(const Progress &progress)
{
    int version =
        progress.revealedDailies.empty() && progress.chaseNotes.empty() && progress.lessons.empty()
            ? 1
            : 3;
    for (const auto &[id, record] : progress.dailies)
        version = std::max({version, int(dailyKind(id)) + 1, record.isReplay ? 3 : 1});
    return version;
}

void insertIds(QJsonObject &root, const char *key, const std::set<QString> &ids)
{
    insertIf(root, !ids.empty(), key, QJsonArray::fromStringList({ids.begin(), ids.end()}));
}

std::set<QString> readIds(JsonFields &fields, const char *key)
{
    if (!fields.has(key))
        return {};
    std::set<QString> ids;
    for (const auto &id : fields.array(key))
        ids.insert(id.toString());
    return ids;
}

QJsonArray chaseNotesToJson(const ChaseNotes &notes)
{
    QJsonArray list;
    for (const auto &[lastRow, topRow] : notes) {
        list.append(QJsonObject{{"width", lastRow.width},
                                {"height", lastRow.height},
                                {"lastRow", lastRow.lights},
                                {"topRow", topRow}});
    }
    return list;
}

ChaseNotes readChaseNotes(std::vector<JsonFields> entries)
{
    ChaseNotes notes;
    for (JsonFields &entry : entries) {
        const auto side = [&](const char *key) {
            return int(entry.integer(key, 1, widestNotedRow));
        };
        const auto row = [&](const char *key) {
            return int(entry.integer(key, 1, (1 << widestNotedRow) - 1));
        };
        notes[{side("width"), side("height"), row("lastRow")}] = row("topRow");
    }
    return notes;
}

} // namespace

QByteArray writeProgress(const Progress &progress)
{
    QJsonArray bestTimes;
    for (const auto &[puzzleClass, time] : progress.bestTimes) {
        bestTimes.append(QJsonObject{{"width", puzzleClass.width},
                                     {"height", puzzleClass.height},
                                     {"par", puzzleClass.par},
                                     {"milliseconds", qint64(time.count())}});
    }
    QJsonObject root{{"levels", recordsToJson(progress.levels)},
                     {"dailies", recordsToJson(progress.dailies)},
                     {"bestTimes", bestTimes},
                     {"gamesPlayed", progress.gamesPlayed},
                     {"gamesWon", progress.gamesWon}};
    insertIds(root, "revealed", progress.revealedDailies);
    insertIds(root, "lessons", progress.lessons);
    insertIf(root, !progress.chaseNotes.empty(), "chaseNotes",
             chaseNotesToJson(progress.chaseNotes));
    return progressFormat.write(root, oldestVersionFor(progress));
}

Result<Progress> readProgress(const QByteArray &utf8)
{
    const auto root = progressFormat.check(parseJsonObject(utf8), badField("format"));
    if (!root)
        return root.error();

    JsonFields fields(*root);
    Progress progress{.levels = readRecords(fields.objects("levels")),
                      .dailies = readRecords(fields.objects("dailies")),
                      .gamesPlayed = fields.integer("gamesPlayed", 0, JsonFields::anyCount),
                      .gamesWon = fields.integer("gamesWon", 0, JsonFields::anyCount)};
    for (const auto &[id, record] : progress.dailies) {
        if (dailyId(dailyDate(id), dailyKind(id)) != id || !dailyDate(id).isValid())
            fields.fail(badField("dailies.id"));
    }
    progress.revealedDailies = readIds(fields, "revealed");
    progress.lessons = readIds(fields, "lessons");
    if (fields.has("chaseNotes"))
        progress.chaseNotes = readChaseNotes(fields.objects("chaseNotes"));
    for (JsonFields &entry : fields.objects("bestTimes")) {
        const auto number = [&](const char *key) {
            return int(entry.integer(key, 1, JsonFields::anyInt));
        };
        progress.bestTimes[{number("width"), number("height"), number("par")}] =
            entry.duration("milliseconds");
    }
    if (fields.error())
        return *fields.error();
    return progress;
}

} // namespace lightsout

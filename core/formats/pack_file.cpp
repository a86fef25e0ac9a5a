#include "core/formats/pack_file.h"

#include "core/board/sizes.h"
#include "core/formats/rules_json.h"
#include "core/formats/share_code.h"
#include "core/parse/characters.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>

namespace lightsout {

namespace {

constexpr JsonFormat packFormat{"lightsout-pack", 2};
constexpr int longestPackSentence = 300;

Puzzle readPuzzleOfLevel(JsonFields &level)
{
    const QJsonArray rows = level.array("initial");
    const Size size{int(rows.at(0).toString().size()), int(rows.size())};
    if (size.cellCount() == 0)
        level.reject("initial");
    if (size.cellCount() > maxCells)
        level.fail(tooLarge(0));
    const Design design =
        level.has("rules") ? readRules(level.object("rules"), 0) : Design(Rules::classic(size));
    if (level.error())
        return {};
    const Rules &rules = design.rules;
    Puzzle puzzle{design, level.board("initial", rules), readGoal(level, rules, false)};
    puzzle.darkFirst = level.flag("darkFirst") && rules.order == PressOrder::Alternate;
    return puzzle;
}

/// On one line, and empty if the field is left out.
QString readPackText(JsonFields &fields, const char *key, int longest)
{
    QString text = fields.has(key) ? fields.string(key).simplified() : QString();
    if (text.size() > longest)
        fields.fail({Errors::tr("Its “%1” has more than %L2 characters.").arg(key).arg(longest)});
    return text;
}

/// Only the built-in chapters have these fields.
void readPlaceOnPath(JsonFields &fields, Chapter &chapter)
{
    const QString track = readPackText(fields, "track", longestPackSentence);
    const QStringList taught = readPackText(fields, "teaches", longestPackSentence).split(u' ');
    if (const auto *key = std::ranges::find(trackKeys, track); key != trackKeys.end())
        chapter.track = Track(key - trackKeys.begin());
    for (const Technique technique : allTechniques()) {
        if (taught.contains(techniqueKeys.at(std::size_t(technique))))
            chapter.teaches.insert(technique);
    }
}

void noteUnknownPackFields(const QJsonObject &root, std::vector<PassedOver> &passedOver)
{
    std::set<QString> unknown;
    const auto note = [&unknown](const QJsonObject &object, const QStringList &known) {
        for (const QString &key : object.keys()) {
            if (!known.contains(key))
                unknown.insert(key);
        }
    };
    note(root, {"format", "version", "chapters"});
    for (const auto &chapter : root["chapters"].toArray()) {
        note(chapter.toObject(),
             {"id", "title", "advice", "track", "teaches", "allowance", "levels"});
        for (const auto &level : chapter.toObject().value("levels").toArray())
            note(level.toObject(), {"id", "title", "tip", "par", "rules", "initial", "final",
                                    "allSame", "darkFirst"});
    }
    for (const QString &key : unknown)
        passedOver.push_back({.text = key, .isField = true});
}

QJsonObject levelToJson(const Level &level)
{
    const Puzzle &puzzle = level.puzzle;
    QJsonObject object{{"par", level.par},
                       {"initial", boardToJson(puzzle.initial, puzzle.rules.holes)}};
    insertIf(object, !level.title.isEmpty(), "title", level.title);
    insertIf(object, !level.tip.isEmpty(), "tip", level.tip);
    insertIf(object, !puzzle.isPlainClassic(), "rules", rulesToJson(puzzle));
    insertGoal(object, puzzle, false);
    insertIf(object, puzzle.darkFirst, "darkFirst", true);
    return object;
}

QString addedId(const QByteArray &content)
{
    return addedPackPrefix
           + QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(20);
}

} // namespace

bool isPack(QStringView text)
{
    static const QRegularExpression format(R"("format"\s*:\s*"lightsout-pack")");
    return startsJsonObject(text) && text.contains(format);
}

Result<Pack> readPack(const QByteArray &bytes, std::vector<PassedOver> *passedOver)
{
    const auto json =
        packFormat.check(parseJsonObject(parse::decoded(bytes).toUtf8()), badField("format"));
    if (!json)
        return json.error();
    if (passedOver)
        noteUnknownPackFields(*json, *passedOver);

    JsonFields root(*json);
    Pack pack;
    for (JsonFields &chapter : root.objects("chapters")) {
        pack.chapters.push_back({readPackText(chapter, "id", longestPackSentence),
                                 readPackText(chapter, "title", longestPackTitle),
                                 readPackText(chapter, "advice", longestPackSentence)});
        readPlaceOnPath(chapter, pack.chapters.back());
        const auto allowance = chapter.has("allowance")
                                   ? std::optional(int(chapter.integer("allowance", 0, maxCells)))
                                   : std::nullopt;
        if (chapter.array("levels").isEmpty() || pack.chapters.back().title.isEmpty())
            chapter.reject(pack.chapters.back().title.isEmpty() ? "title" : "levels");
        if (std::ssize(pack.levels) + chapter.array("levels").size() > mostLevelsInPack)
            return Error{Errors::tr("A pack may have up to %L1 levels.").arg(mostLevelsInPack)};
        if (root.error())
            break;
        // A stranger's chapters may share an id, or have none.
        if (pack.chapters.back().id.isEmpty()
            || std::ranges::count(pack.chapters, pack.chapters.back().id, &Chapter::id) > 1)
            pack.chapters.back().id = addedPackPrefix + QString::number(pack.chapters.size());
        for (JsonFields &level : chapter.objects("levels")) {
            pack.levels.push_back(
                {.id = readPackText(level, "id", longestPackSentence),
                 .chapterId = pack.chapters.back().id,
                 .puzzle = readPuzzleOfLevel(level),
                 .par = level.has("par") ? int(level.integer("par", 0, JsonFields::anyInt)) : 0,
                 .allowance = allowance,
                 .title = readPackText(level, "title", longestPackTitle),
                 .tip = readPackText(level, "tip", longestPackSentence)});
            if (root.error())
                return Error{Errors::tr("Level %L1: %2")
                                 .arg(pack.levels.size())
                                 .arg(describe(*root.error()))};
        }
    }
    if (pack.chapters.empty())
        root.reject("chapters");
    return root.error() ? Result<Pack>(*root.error()) : std::move(pack);
}

QByteArray writePack(const Pack &pack)
{
    // QJsonDocument would sort the titles and the format to the end, and spread a level over many
    // lines.
    const auto oneLine = [](const QJsonObject &object) {
        return QJsonDocument(object).toJson(QJsonDocument::Compact);
    };
    QByteArrayList chapters;
    for (const Chapter &chapter : pack.chapters) {
        QJsonObject head{{"title", chapter.title}};
        insertIf(head, !chapter.advice.isEmpty(), "advice", chapter.advice);
        QByteArrayList levels;
        for (const Level &level : pack.levels) {
            if (level.chapterId != chapter.id)
                continue;
            levels << "    " + oneLine(levelToJson(level));
            insertIf(head, level.allowance.has_value(), "allowance", level.allowance.value_or(0));
        }
        chapters << "  " + oneLine(head).chopped(1) + ",\"levels\":[\n" + levels.join(",\n")
                        + "\n  ]}";
    }
    const bool hasDials = std::ranges::any_of(
        pack.levels, [](const Level &level) { return level.puzzle.needsDialFormat(); });
    return oneLine({{"format", packFormat.name}, {"version", hasDials ? 2 : 1}}).chopped(1)
           + ",\"chapters\":[\n" + chapters.join(",\n") + "\n]}\n";
}

std::vector<Pack> asAddedPacks(const Pack &pack)
{
    std::vector<Pack> packs;
    auto next = pack.levels.begin();
    for (const Chapter &chapter : pack.chapters) {
        const QByteArray title = chapter.title.toUtf8();
        Pack &added =
            packs.emplace_back(Pack{{{addedId(title), chapter.title, chapter.advice}}, {}});
        for (; next != pack.levels.end() && next->chapterId == chapter.id; ++next) {
            Level &level = added.levels.emplace_back(*next);
            level.id = addedId(title + '\n' + writeShareCode(level.puzzle));
            level.chapterId = added.chapters.front().id;
        }
    }
    return packs;
}

} // namespace lightsout

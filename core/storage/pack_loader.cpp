#include "core/storage/pack_loader.h"

#include "core/base/byte_io.h"
#include "core/formats/json_fields.h"
#include "core/formats/pack_file.h"

namespace lightsout {

namespace {

std::optional<Error> addPackFile(Catalogue &catalogue, const QString &path, bool isBuiltIn)
{
    const Result<QByteArray> bytes = readFile(path);
    const Result<Pack> pack = bytes ? readPack(*bytes) : bytes.error();
    if (!pack)
        return pack.error();
    // An added pack is stored as one chapter whose pars have been proven.
    if (std::ranges::count(pack->levels, 0, &Level::par) > 0
        || (!isBuiltIn && pack->chapters.size() > 1))
        return badField(pack->chapters.size() > 1 ? "chapters" : "par");
    return catalogue.add(isBuiltIn ? *pack : asAddedPacks(*pack).front());
}

} // namespace

const Catalogue &builtInCatalogue()
{
    static const Catalogue builtIn = [] {
        Catalogue catalogue;
        if (const auto error = addPackFile(catalogue, ":/levels.json", true))
            qFatal("The built-in levels are damaged: %s", qPrintable(error->message));
        return catalogue;
    }();
    return builtIn;
}

SharedCatalogue loadCatalogue(const QStringList &addedPacks,
                              const std::function<void(const StorageProblem &)> &report)
{
    const auto catalogue = std::make_shared<Catalogue>(builtInCatalogue());
    for (const QString &path : addedPacks) {
        if (const auto error = addPackFile(*catalogue, path, false); error && report)
            report(setAsideIfDamaged(path, *error));
    }
    return catalogue;
}

} // namespace lightsout

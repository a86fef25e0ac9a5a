#include "core/storage/pack_loader.h"

#include "core/base/byte_io.h"
#include "core/formats/json_fields.h"
#include "core/formats/pack_file.h"

namespace lightsout {

const Catalogue &builtInCatalogue()
{
    static const Catalogue builtIn = [] {
        Catalogue catalogue;
        const Result<QByteArray> bytes = readFile(":/levels.json");
        const Result<Pack> pack = bytes ? readPack(*bytes) : bytes.error();
        if (const auto error = pack ? catalogue.add(*pack) : pack.error())
            qFatal("The built-in levels are damaged: %s", qPrintable(error->message));
        return catalogue;
    }();
    return builtIn;
}

Result<Pack> readStoredPack(const QByteArray &bytes)
{
    Result<Pack> pack = readPack(bytes);
    if (!pack)
        return pack;
    if (pack->chapters.size() > 1 || std::ranges::count(pack->levels, 0, &Level::par) > 0)
        return badField(pack->chapters.size() > 1 ? "chapters" : "par");
    Pack added = asAddedPacks(*pack).front();
    if (const auto error = Catalogue().add(added))
        return *error;
    return added;
}

SharedCatalogue loadCatalogue(const std::vector<Pack> &addedPacks)
{
    const auto catalogue = std::make_shared<Catalogue>(builtInCatalogue());
    // Only a file that was copied by hand can repeat a pack, and then the first one counts.
    for (const Pack &pack : addedPacks)
        std::ignore = catalogue->add(pack);
    return catalogue;
}

} // namespace lightsout

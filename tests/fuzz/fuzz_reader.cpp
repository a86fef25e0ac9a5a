#include "tests/support/reader_checks.h"

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    if (const QString fault = lightsout::test::readerFault(bytes); !fault.isEmpty())
        qFatal("%s", qPrintable(fault));
    return 0;
}

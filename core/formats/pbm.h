#pragma once

#include "core/base/byte_io.h"
#include "core/formats/formats.h"

namespace lightsout {

// Portable bitmaps, in which 1 is a light that is on. Qt's own reader refuses some valid ones.

/// Whether these first bytes of a file are those of a PBM picture.
bool startsPbm(const QByteArray &start);
/// Reads the plain or the binary form row by row. Memory is taken only for rows that are really
/// there. A file may hold several pictures, and text after a plain one.
Attempt readPbm(QIODevice &device, const ReadOptions &options);
/// For the plain form where it has been indented, fenced or saved as UTF-16.
Attempt readPlainPbm(parse::Text text, const ReadOptions &options);

std::optional<Error> pbmRefusal(const Design &design);
QByteArray writePbm(const Game &game);
/// The binary form of a two-state board, in pieces. Returns false once the sink has.
bool streamPbm(const Board &board, const ByteSink &write);

} // namespace lightsout

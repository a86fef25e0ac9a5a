#pragma once

#include "core/base/byte_io.h"
#include "core/base/error.h"
#include "core/board/board.h"
#include "core/parse/board_text.h"

#include <QByteArray>

class QIODevice;

namespace lightsout {

// Portable bitmaps, in which 1 is a light that is on. Qt's own reader refuses some valid ones.

/// Whether these first bytes of a file are those of a PBM picture.
bool startsPbm(const QByteArray &start);

/// Reads the plain or the binary form from an open device, row by row. Memory is taken only for
/// rows that are really there. A file may hold several pictures, and text after a plain one.
Reading<BareBoard> readPbm(QIODevice &device, const ReadOptions &options);

/// The binary form of a two-state board, in pieces. Returns false once the sink has.
bool writePbm(const Board &board, const ByteSink &write);

} // namespace lightsout

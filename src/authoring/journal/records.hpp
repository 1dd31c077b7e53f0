// The format of a journal. Each line is a checksum and one JSON object:
//
//     {"documents": [...]}          first line only: the open documents, and how each differs from its base
//     {"stage": 0, "step": {...}}   a step was pushed onto the history
//     {"stage": 0, "done": 3}       an undo or redo left this many steps in effect
//     {"selection": [0, "id"]}      the selection: the document and the id of each entity
//     {"play_changes": [...]}       all edits made during play that are not yet kept or discarded
//
// Steps whose changes are already included in the first line follow it, with "past": true.
#pragma once

#include "document/transaction.hpp"

#include <filesystem>

namespace tenon::journal {

// The files in an editor's folder under .tenon/journal/. The folder also has a base for each document, which
// is a copy of its saved state.
inline constexpr std::string_view lock_name = "lock";
inline constexpr std::string_view log_name = "log";

/// Removes the log first, so that a partly removed journal is never mistaken for a complete one.
void remove_folder(const std::filesystem::path& folder);

[[nodiscard]] std::string to_line(const Value& record);

struct Lines {
    std::vector<Value> records;
    bool torn = false;  ///< True if an incomplete or damaged record follows them.
};

[[nodiscard]] Lines read_lines(std::string_view text);

[[nodiscard]] Value encode_changes(const IdMap<Transaction::Change>& changes);
[[nodiscard]] IdMap<Transaction::Change> decode_changes(const Value& list);

}  // namespace tenon::journal

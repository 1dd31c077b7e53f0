// The lines of a journal. Each is a checksum and one JSON object:
//
//     {"documents": [...]}          first, and only there: what is open, and how it differs from its base
//     {"stage": 0, "step": {...}}   a step is pushed on the history
//     {"stage": 0, "done": 3}       undo or redo has left that many steps in effect
//     {"selection": [0, "id"]}      what is selected: for each entity, its document and its id
//     {"play_changes": [...]}       all the edits made during play that are neither kept nor discarded
//
// The steps that the first line accounts for follow it, with "past": true.
#pragma once

#include "document/transaction.hpp"

#include <filesystem>

namespace tenon::journal {

// The files in an editor's folder under .tenon/journal/, besides a base for each document: a copy of it as it
// was saved.
inline constexpr std::string_view lock_name = "lock";
inline constexpr std::string_view log_name = "log";

/// The log goes first, so that no part of a journal is left to be taken for a whole one.
void remove_folder(const std::filesystem::path& folder);

[[nodiscard]] std::string to_line(const Value& record);

struct Lines {
    std::vector<Value> records;
    bool torn = false;  ///< Whether something that is no whole record follows them.
};

[[nodiscard]] Lines read_lines(std::string_view text);

[[nodiscard]] Value encode_changes(const IdMap<Transaction::Change>& changes);
[[nodiscard]] IdMap<Transaction::Change> decode_changes(const Value& list);

}  // namespace tenon::journal

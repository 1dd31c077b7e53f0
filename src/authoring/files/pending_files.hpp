// Tenon's JSON files as a command means to leave them. Nothing is written until the whole batch is.
#pragma once

#include "base/file_batch.hpp"
#include "document/json/json.hpp"

#include <map>

namespace tenon {

class PendingFiles {
public:
    /// The file with the changes made so far. One that does not exist is an empty file of the current format.
    [[nodiscard]] Result<ParsedJson> read(const std::filesystem::path& file) const;

    /// `json` is what read() gave, with another value.
    void put(const std::filesystem::path& file, ParsedJson json) { changed_[file] = std::move(json); }

    [[nodiscard]] const std::map<std::filesystem::path, ParsedJson>& changed() const { return changed_; }

    void add_to(FileBatch& batch) const;

private:
    std::map<std::filesystem::path, ParsedJson> changed_;
};

}  // namespace tenon

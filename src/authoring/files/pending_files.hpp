// A command's pending changes to Tenon's JSON files. Nothing is written until the whole batch is committed.
#pragma once

#include "base/file_batch.hpp"
#include "document/json/json.hpp"

#include <map>

namespace tenon {

class PendingFiles {
public:
    /// Returns the file with the changes made so far. A missing file is read as an empty file of the current
    /// format.
    [[nodiscard]] Result<ParsedJson> read(const std::filesystem::path& file) const;

    /// `json` is the result of read(), with a changed value.
    void put(const std::filesystem::path& file, ParsedJson json) { changed_[file] = std::move(json); }

    [[nodiscard]] const std::map<std::filesystem::path, ParsedJson>& changed() const { return changed_; }

    void add_to(FileBatch& batch) const;

private:
    std::map<std::filesystem::path, ParsedJson> changed_;
};

}  // namespace tenon

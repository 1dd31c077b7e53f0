// Searches the manual, section by section.
#pragma once

#include <QString>
#include <filesystem>
#include <vector>

namespace tenon::editor {

struct ManualSection {
    QString link;  ///< Such as "physics.md#joints".
    QString page_title;
    QString heading;  ///< For a page's first section, the same as `page_title`.
    QString text;
};

class ManualSearch {
public:
    /// Reads every page in the folder.
    explicit ManualSearch(const std::filesystem::path& folder);

    /// Returns the best matches, best first. The query may be a whole question: a section does not need to
    /// have every word, and rare words and words in headings count most.
    [[nodiscard]] std::vector<const ManualSection*> find(const QString& query) const;

private:
    std::vector<ManualSection> sections_;
};

}  // namespace tenon::editor

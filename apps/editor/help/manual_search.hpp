// Searches the manual section by section, and the public C++ headers.
#pragma once

#include <QStringList>
#include <filesystem>
#include <vector>

class QTextDocument;

namespace tenon::editor {

struct ManualSection {
    QString link;  ///< Such as "physics.md#joints".
    QString page_title;
    QString heading;  ///< For a page's first section, the same as `page_title`.
    QString text;     ///< One line for each paragraph, list item or table row.
    double weight = 1;

    /// Returns the part of the text that matches the terms best, shortened to fit in a list.
    [[nodiscard]] QString excerpt(const QStringList& terms) const;
};

class ManualSearch {
public:
    /// Reads every page in the folder.
    explicit ManualSearch(const std::filesystem::path& folder);

    [[nodiscard]] QStringList terms_of(const QString& query) const;

    /// Returns the best matches, best first. The query may be a whole question: a section does not need to
    /// have every word, and rare words and words in headings count most.
    [[nodiscard]] std::vector<const ManualSection*> find(const QString& query) const;

private:
    void add_page(const QString& file_name, const QTextDocument& page);

    std::vector<ManualSection> sections_;
};

}  // namespace tenon::editor

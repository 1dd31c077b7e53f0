// Reads the manual's Markdown pages, which are installed with the editor.
#pragma once

#include <tenon/diagnostic.hpp>

#include <QString>
#include <QTextBlock>

namespace tenon::editor {

/// Returns the folder of the manual. In a build folder, this is the checkout's docs/.
[[nodiscard]] std::filesystem::path manual_folder();

/// The folder of the public headers, relative to the manual.
inline constexpr std::string_view api_reference_link = "../include/tenon";

/// Returns the files with that extension in a folder and its subfolders, sorted and relative to the folder.
/// Folders named detail, which hold internal headers, are skipped.
[[nodiscard]] std::vector<std::filesystem::path> files_below(const std::filesystem::path& folder,
                                                             std::string_view extension);

/// Returns true for a Markdown file, a header and the folder of the public headers.
[[nodiscard]] bool is_manual_page(const std::filesystem::path& file);

/// Replaces the document's content with a page. A header is shown as a listing, and their folder as an index.
[[nodiscard]] Result<> load_manual_page(const std::filesystem::path& file, QTextDocument& document);

struct ManualHeading {
    QTextBlock block;
    QString anchor;  ///< The name that links use for it, as on a git host: "play-mode" for "Play mode".
};

[[nodiscard]] std::vector<ManualHeading> manual_headings(const QTextDocument& page);

}  // namespace tenon::editor

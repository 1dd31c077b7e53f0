// Reads the manual's Markdown pages, which are installed with the editor.
#pragma once

#include <tenon/diagnostic.hpp>

#include <QString>
#include <QTextBlock>

namespace tenon::editor {

/// Returns the folder of the manual. In a build folder, this is the checkout's docs/.
[[nodiscard]] std::filesystem::path manual_folder();

/// Replaces the document's content with a page.
[[nodiscard]] Result<> load_manual_page(const std::filesystem::path& file, QTextDocument& document);

struct ManualHeading {
    QTextBlock block;
    QString anchor;  ///< The name that links use for it, as on a git host: "play-mode" for "Play mode".
};

[[nodiscard]] std::vector<ManualHeading> manual_headings(const QTextDocument& page);

}  // namespace tenon::editor

#include "editor/help/manual_pages.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QRegularExpression>
#include <QTextDocument>

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

bool is_api_folder(const fs::path& file) {
    std::error_code ignored;
    return fs::equivalent(file, manual_folder() / api_reference_link, ignored);
}

/// Lists each header with the first sentence of its opening comment.
std::string api_index(const fs::path& folder) {
    static const QRegularExpression first_sentence{R"(\A// ([^#]*?\.)\s)"};
    std::string text = "# C++ API reference\n\n`<tenon/tenon.hpp>` includes most of these headers.\n\n"
                       "| Header | Contents |\n|---|---|\n";
    for (const fs::path& header : files_below(folder, ".hpp")) {
        const QString source = to_qt(read_file(folder / header).value_or(""));
        const QString about =
            first_sentence.match(source).captured(1).replace("\n//", "").replace('|', "\\|");
        text += concat("| [`", header.native(), "`](", (folder.filename() / header).native(), ") | ",
                       about.toStdString(), " |\n");
    }
    return text;
}

Result<std::string> markdown_of(const fs::path& file) {
    if (is_api_folder(file)) {
        return api_index(file);
    }
    return read_file(file).transform([&](const std::string& text) {
        return file.extension() == ".hpp"
                   ? concat("# `", file.filename().native(), "`\n\n````\n", text, "````\n")
                   : text;
    });
}

}  // namespace

std::filesystem::path manual_folder() {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(os::engine_folder() / "share/tenon/docs", ignored);
}

std::vector<fs::path> files_below(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder, ignored}) {
        if (entry.path().extension() == extension && entry.path().parent_path().filename() != "detail") {
            files.push_back(entry.path().lexically_relative(folder));
        }
    }
    std::ranges::sort(files);
    return files;
}

bool is_manual_page(const fs::path& file) {
    return file.extension() == ".md" || file.extension() == ".hpp" || is_api_folder(file);
}

Result<> load_manual_page(const std::filesystem::path& file, QTextDocument& document) {
    return markdown_of(file).transform([&](const std::string& text) {
        document.setMarkdown(to_qt(text),
                             {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    });
}

std::vector<ManualHeading> manual_headings(const QTextDocument& page) {
    static const QRegularExpression punctuation{R"([^\w\- ])",
                                                QRegularExpression::UseUnicodePropertiesOption};
    std::vector<ManualHeading> headings;
    std::map<QString, int> uses;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0) {
            const QString name = block.text().toLower().remove(punctuation).replace(' ', '-');
            const int earlier = uses[name]++;
            headings.push_back(
                {.block = block, .anchor = earlier == 0 ? name : name + '-' + QString::number(earlier)});
        }
    }
    return headings;
}

}  // namespace tenon::editor

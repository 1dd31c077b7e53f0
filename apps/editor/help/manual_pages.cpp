#include "editor/help/manual_pages.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QRegularExpression>
#include <QTextDocument>

namespace tenon::editor {

std::filesystem::path manual_folder() {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(os::engine_folder() / "share/tenon/docs", ignored);
}

Result<> load_manual_page(const std::filesystem::path& file, QTextDocument& document) {
    return read_file(file).transform([&](const std::string& text) {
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

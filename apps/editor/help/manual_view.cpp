#include "editor/help/manual_view.hpp"

#include "editor/context/source_editor.hpp"
#include "editor/help/manual_pages.hpp"
#include "editor/help/search_terms.hpp"
#include "editor/theme/colors.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QDesktopServices>
#include <QScrollBar>
#include <QTextTable>

namespace tenon::editor {
namespace {

constexpr int widest_picture = 760;
constexpr int text_pixels = 14;
constexpr int code_pixels = 12;

void style_headings(const QTextDocument& page) {
    for (const auto& [block, anchor] : manual_headings(page)) {
        QTextCursor cursor{block};
        QTextBlockFormat spacing;
        spacing.setTopMargin(block.position() == 0 ? 0 : 24);
        spacing.setBottomMargin(8);
        cursor.mergeBlockFormat(spacing);
        QTextCharFormat target;
        target.setAnchor(true);
        target.setAnchorNames({anchor});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(target);
    }
}

bool is_code(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
}

/// Each line of a listing is a block of its own.
void style_listings(const QTextDocument& page) {
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (is_code(block)) {
            QTextBlockFormat format;
            format.setBackground(colors::panel);
            format.setTextIndent(10);
            format.setNonBreakableLines(false);
            format.setTopMargin(is_code(block.previous()) ? 0 : 10);
            format.setBottomMargin(is_code(block.next()) ? 0 : 10);
            QTextCursor cursor{block};
            cursor.mergeBlockFormat(format);
            QTextCharFormat smaller;
            smaller.setProperty(QTextFormat::FontPixelSize, code_pixels);
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(smaller);
        }
    }
}

void style_cell(QTextTableCell cell) {
    QTextTableCellFormat format = cell.format().toTableCellFormat();
    format.setBottomBorder(1);
    format.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBottomBorderBrush(colors::button);
    cell.setFormat(format);
    if (cell.row() > 0) {
        return;
    }
    // After a listing, Qt's Markdown reader starts a table's first cell with an empty line, and not in bold.
    QTextCursor cursor = cell.firstCursorPosition();
    if (cursor.block().text().isEmpty() && cell.lastPosition() > cell.firstPosition()) {
        cursor.deleteChar();
    }
    cursor.setPosition(cell.lastPosition(), QTextCursor::KeepAnchor);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::DemiBold);
    cursor.mergeCharFormat(bold);
    cursor.setBlockFormat({});
}

void style_tables(const QTextDocument& page) {
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setBorderCollapse(true);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
            for (int index = 0; index < table->rows() * table->columns(); ++index) {
                style_cell(table->cellAt(index / table->columns(), index % table->columns()));
            }
        }
    }
}

}  // namespace

ManualView::ManualView() {
    QFont text = font();
    text.setPixelSize(text_pixels);
    setFont(text);
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    document()->setDocumentMargin(22);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { follow(location_.resolved(url)); });
}

void ManualView::open(const QString& link) {
    follow(QUrl::fromLocalFile(to_qt(manual_folder().native()) + '/').resolved(QUrl{link}));
}

void ManualView::highlight(const QStringList& terms) {
    QTextCharFormat marked;
    marked.setBackground(colors::selection);
    QList<ExtraSelection> marks;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (const QString& term : terms) {
            for (const qsizetype at : find_term(block.text(), term)) {
                QTextCursor cursor{block};
                cursor.setPosition(block.position() + static_cast<int>(at));
                cursor.setPosition(cursor.position() + static_cast<int>(term.size()),
                                   QTextCursor::KeepAnchor);
                marks.append({.cursor = cursor, .format = marked});
            }
        }
    }
    setExtraSelections(marks);

    const std::vector<ManualHeading> headings = manual_headings(*document());
    const auto heading = std::ranges::find(headings, location_.fragment(), &ManualHeading::anchor);
    QTextBlock best = heading != headings.end() ? heading->block : document()->begin();
    for (QTextBlock block = best.next(); block.isValid() && block.blockFormat().headingLevel() == 0;
         block = block.next()) {
        best = count_terms(block.text(), terms) > count_terms(best.text(), terms) ? block : best;
    }
    const int top = cursorRect(QTextCursor{best}).top();
    if (top > viewport()->height() * 3 / 4) {
        verticalScrollBar()->setValue(verticalScrollBar()->value() + top - (viewport()->height() / 3));
    }
}

void ManualView::go_back() {
    const Visit visit = earlier_.back();
    earlier_.pop_back();
    if (display(visit.location)) {
        verticalScrollBar()->setValue(visit.scroll);
    }
    moved.notify();
}

void ManualView::follow(const QUrl& url) {
    const std::filesystem::path file = to_path(url.toLocalFile());
    const Visit current{.location = location_, .scroll = verticalScrollBar()->value()};
    Result<> opened;
    if (is_manual_page(file)) {
        opened = display(url).transform([&] {
            if (!current.location.isEmpty() && current.location != url) {
                earlier_.push_back(current);
            }
            moved.notify();
        });
    } else if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
        opened = open_source_line(file, 1);
    } else if (!QDesktopServices::openUrl(url)) {
        opened = fail(concat("no program could open ", url.toDisplayString().toStdString()));
    }
    if (!opened) {
        show_error(*this, "The link cannot be opened.", opened.error());
    }
}

Result<> ManualView::display(const QUrl& url) {
    const QUrl previous = std::exchange(location_, url);  // The page's pictures are relative to it.
    if (Result<> loaded = load_manual_page(to_path(url.toLocalFile()), *document()); !loaded) {
        location_ = previous;
        return loaded;
    }
    setExtraSelections({});
    QTextCursor batch{document()};
    batch.beginEditBlock();
    style_headings(*document());
    style_listings(*document());
    style_tables(*document());
    batch.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(0);
    scrollToAnchor(url.fragment());
    return {};
}

QVariant ManualView::loadResource(int /*type*/, const QUrl& name) {
    QImage picture{location_.resolved(name).toLocalFile()};
    if (picture.width() > widest_picture) {
        picture =
            picture.scaledToWidth(qRound(widest_picture * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
    }
    return picture;
}

}  // namespace tenon::editor

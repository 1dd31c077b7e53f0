#include "editor/widgets/dialogs.hpp"

#include "base/log.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QFileDialog>
#include <QGridLayout>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace tenon::editor {
namespace {

constexpr int least_width = 400;

/// Inserts zero-width spaces into very long words, because a label wraps only between words.
QString breakable(QString text) {
    static const QRegularExpression long_run{R"((\S{70})(?=\S))"};
    return text.replace(long_run, "\\1\u200b");
}

void fill(QMessageBox& box, const QIcon& symbol, const QString& headline, const QString& details) {
    box.setWindowTitle("Tenon");
    box.setIconPixmap(symbol.pixmap(QSize{36, 36}, box.devicePixelRatio()));
    box.setTextFormat(Qt::PlainText);
    box.setText(breakable(headline));
    box.setInformativeText(breakable(details));
    // Use a spacer. A minimum width on a label would stop the box from growing, and truncate longer text.
    if (auto* grid = qobject_cast<QGridLayout*>(box.layout())) {
        grid->addItem(new QSpacerItem{least_width, 0, QSizePolicy::Minimum, QSizePolicy::Fixed},
                      grid->rowCount(), 0, 1, grid->columnCount());
    }
}

std::optional<std::filesystem::path> choose(QFileDialog& dialog, const FileChoice& choice) {
    dialog.setWindowTitle(choice.title);
    dialog.setNameFilter(choice.kind + " (*." + choice.extension + ")");
    dialog.setDefaultSuffix(choice.extension);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return to_path(dialog.selectedFiles().front());
}

}  // namespace

Answer ask(QWidget& parent, const Question& question) {
    QMessageBox box{&parent};
    fill(box,
         question.destructive ? icon("triangle-exclamation", colors::warning)
                              : icon("circle-question", colors::accent_text),
         question.headline, question.details);
    QPushButton* accept = box.addButton(plain_caption(question.accept), QMessageBox::AcceptRole);
    const QPushButton* alternative =
        question.alternative.isEmpty()
            ? nullptr
            : box.addButton(plain_caption(question.alternative), QMessageBox::DestructiveRole);
    QPushButton* cancel = box.addButton("Cancel", QMessageBox::RejectRole);
    box.setDefaultButton(question.destructive ? cancel : accept);
    box.setEscapeButton(cancel);
    box.exec();
    if (box.clickedButton() == accept) {
        return Answer::accept;
    }
    return alternative != nullptr && box.clickedButton() == alternative ? Answer::alternative
                                                                        : Answer::cancel;
}

void show_error(QWidget& parent, const QString& headline, const Diagnostic& error) {
    QString details = as_sentence(error.message);
    if (!error.file.empty()) {
        details += "\n\n" + to_qt(display_path(error.file));
        details += error.line > 0 ? ", line " + QString::number(error.line) : "";
    }
    QMessageBox box{&parent};
    fill(box, icon("circle-exclamation", colors::error), headline, details);
    box.exec();
}

void report_error(Log& log, QWidget& parent, const QString& headline, const Diagnostic& error) {
    log.report(error);
    show_error(parent, headline, error);
}

std::optional<std::filesystem::path> choose_file_to_open(QWidget& parent, const FileChoice& choice) {
    QFileDialog dialog{&parent};
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setDirectory(to_qt(choice.start.native()));
    return choose(dialog, choice);
}

std::optional<std::filesystem::path> choose_file_to_save(QWidget& parent, const FileChoice& choice) {
    QFileDialog dialog{&parent};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDirectory(to_qt(choice.start.parent_path().native()));
    dialog.selectFile(to_qt(choice.start.filename().native()));
    return choose(dialog, choice);
}

std::filesystem::path folder_or_root(const std::filesystem::path& root, std::string_view name) {
    std::error_code ignored;
    return std::filesystem::is_directory(root / name, ignored) ? root / name : root;
}

}  // namespace tenon::editor

// A dialog of labelled controls, with Cancel and a button that applies them. If applying fails, the dialog
// stays open and shows the error.
#pragma once

#include <tenon/diagnostic.hpp>

#include <QDialog>
#include <functional>

class QFormLayout;
class QLabel;
class QPushButton;

namespace tenon::editor {

class FormDialog final : public QDialog {
public:
    FormDialog(QWidget& parent, const QString& title, const QString& accept_text);

    [[nodiscard]] QFormLayout& form() { return *form_; }
    void add_heading(const QString& text);

    /// Adds dim text under the last control.
    QLabel* add_note(const QString& text);

    /// Shows the dialog, and calls `apply` when the user accepts. Returns false if the user cancelled.
    bool run(std::function<Result<>()> apply);

private:
    void accept() override;

    /// Keeps the buttons on the screen.
    void scroll_if_too_high();

    QFormLayout* form_;
    QLabel* problem_;
    QPushButton* accept_;
    std::function<Result<>()> apply_;
};

}  // namespace tenon::editor

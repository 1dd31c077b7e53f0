// Answers dialogs and pop-up menus, which block the test while they are open. Queue the answer before the
// click that opens one. The test fails if an unexpected dialog opens, or if an expected one never does.
#pragma once

#include <QWidget>
#include <deque>
#include <filesystem>
#include <functional>

namespace tenon::testing {

class DialogAnswers final : public QObject {
public:
    using Response = std::function<void(QWidget&)>;

    DialogAnswers();
    ~DialogAnswers() override;

    /// Clicks that button of the next dialog.
    void press_button(const QString& text);

    /// Types the path into the next file dialog.
    void choose_file(const std::filesystem::path& file);

    /// Clicks through the next menu and its submenus.
    void choose_item(const QStringList& path);

    // These handle any other dialog or menu. `respond` must close it.
    void expect_dialog(Response respond) { for_dialogs_.push_back(std::move(respond)); }
    void expect_menu(Response respond) { for_menus_.push_back(std::move(respond)); }

    /// Sets the response to dialogs that open when no answer is queued.
    void answer_others(Response respond) { for_others_ = std::move(respond); }

    /// Returns the text of the labels of all dialogs so far.
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    bool eventFilter(QObject* object, QEvent* event) override;
    void answer(QWidget& dialog);

    std::deque<Response> for_dialogs_;
    std::deque<Response> for_menus_;
    Response for_others_;
    std::string text_;
};

/// Types the path into a file dialog that is already open.
void enter_file(QWidget& dialog, const std::filesystem::path& file);

}  // namespace tenon::testing

// Answers dialogs and pop-up menus, which keep the test waiting while they are open. Say what to do before
// the click that opens one. A dialog that nobody expected, or that never came, fails the test.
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

    // For anything else. `respond` must close it.
    void expect_dialog(Response respond) { for_dialogs_.push_back(std::move(respond)); }
    void expect_menu(Response respond) { for_menus_.push_back(std::move(respond)); }

    /// For each dialog that no expectation is left for.
    void answer_others(Response respond) { for_others_ = std::move(respond); }

    /// All that the labels of the dialogs so far have said.
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    bool eventFilter(QObject* object, QEvent* event) override;
    void answer(QWidget& dialog);

    std::deque<Response> for_dialogs_;
    std::deque<Response> for_menus_;
    Response for_others_;
    std::string text_;
};

/// Types the path into a file dialog that is open.
void enter_file(QWidget& dialog, const std::filesystem::path& file);

}  // namespace tenon::testing

#include "editor/testing/tests_panel.hpp"

#include "authoring/testing/test_list.hpp"
#include "base/os/machine.hpp"
#include "editor/context/desktop.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/context/source_editor.hpp"
#include "editor/documents/scene_saving.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"
#include "project/scripts.hpp"

#include <tenon/text.hpp>

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSplitter>
#include <QToolBar>
#include <QTreeWidget>

namespace tenon::editor {
namespace {

constexpr int test_poll_ms = 20;

QIcon status_icon(TestStatus status) {
    switch (status) {
    case TestStatus::running:
        return icon("hourglass-half", colors::accent_text);
    case TestStatus::passed:
        return icon("circle-check", colors::y_axis);
    case TestStatus::failed:
        return icon("circle-xmark", colors::error);
    case TestStatus::not_run:
        break;
    }
    return icon("circle", colors::disabled_text);
}

/// The rows are the errors that kept tests from loading, followed by the tests.
class TestsPanel final : public QWidget {
public:
    explicit TestsPanel(EditorContext& context) : context_(&context) {
        add_run_actions();
        bar_->addSeparator();
        add_open_actions();
        lay_out();
        connect(rows_, &QTreeWidget::currentItemChanged, this, [this] { show_current(); });
        connect(rows_, &QTreeWidget::itemActivated, this, [this] { open_line(); });
        timer_.setInterval(test_poll_ms);
        timer_.callOnTimeout([this] { poll(); });
        connections_ = {list_.replaced.connect([this] { fill(); }),
                        list_.changed.connect([this](std::size_t index) { show_result(index); }),
                        context.workspace().assets_changed.connect([this] { follow_files(); })};
    }

private:
    void lay_out() {
        summary_->setObjectName("tests.summary");
        bar_->setIconSize({12, 12});
        bar_->addWidget(summary_);
        rows_->setObjectName("tests.list");
        rows_->setColumnCount(2);
        rows_->setHeaderHidden(true);
        rows_->setRootIsDecorated(false);
        rows_->setUniformRowHeights(true);
        rows_->setIconSize({12, 12});
        rows_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        rows_->header()->setSectionResizeMode(QHeaderView::Stretch);
        details_->setObjectName("tests.details");
        details_->setReadOnly(true);
        setFocusProxy(rows_);
        auto* sides = new QSplitter;
        sides->addWidget(rows_);
        sides->addWidget(details_);
        sides->setSizes({5000, 5000});
        auto* column = new QVBoxLayout{this};
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(bar_);
        column->addWidget(sides, 1);
    }

    void add_button(ActionSettings settings, bool shows_text = false) {
        const QString id = to_qt(settings.id);
        QAction* action = context_->actions().add(std::move(settings));
        bar_->addAction(action);
        auto* button = qobject_cast<QToolButton*>(bar_->widgetForAction(action));
        button->setObjectName(id);
        button->setToolButtonStyle(shows_text ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }

    void add_run_actions() {
        const auto has_selection = [this] { return !selected_tests().empty(); };
        add_button({.id = "tests.run_all",
                    .text = "Run All Tests",
                    .icon = "forward",
                    .run = [this] { run([](const TestResult&) { return true; }); },
                    .enabled = [this] { return !context_->workspace().project().is_stand_in(); }},
                   true);
        add_button({.id = "tests.run_selected",
                    .text = "Run Selected Tests",
                    .icon = "play",
                    .run = [this] { run_selected(false); },
                    .enabled = has_selection});
        add_button(
            {.id = "tests.run_failed",
             .text = "Run Failed Tests",
             .icon = "rotate-right",
             .run = [this] { run([](const TestResult& each) { return each.status == TestStatus::failed; }); },
             .enabled =
                 [this] {
                     return std::ranges::contains(list_.tests(), TestStatus::failed, &TestResult::status);
                 }});
        add_button({.id = "tests.update_screenshots",
                    .text = "Update Screenshots of Selected Tests",
                    .icon = "camera",
                    .run = [this] { run_selected(true); },
                    .enabled = has_selection});
        add_button({.id = "tests.stop",
                    .text = "Stop Tests",
                    .icon = "stop",
                    .run = [this] { list_.stop(); },
                    .enabled = [this] { return list_.is_busy(); }});
    }

    void add_open_actions() {
        add_button({.id = "tests.open_line",
                    .text = "Open Test's Line",
                    .icon = "code",
                    .run = [this] { open_line(); },
                    .enabled = [this] { return !current_place().file.empty(); }});
        const auto add_image = [this](const char* id, const char* text, const char* symbol, auto image) {
            add_button({.id = id,
                        .text = text,
                        .icon = symbol,
                        .run = [this, image] { open_on_desktop(*context_, *this, current_test().*image); },
                        .enabled = [this, image] { return !(current_test().*image).empty(); }});
        };
        add_image("tests.open_screenshot", "Open Test's Screenshot", "image", &TestResult::screenshot);
        add_image("tests.open_difference", "Open Test's Difference Image", "images", &TestResult::difference);
        add_button({.id = "tests.replay",
                    .text = "Replay Test's Recording",
                    .icon = "film",
                    .run = [this] { replay(); },
                    .enabled = [this] { return !current_test().recording.empty(); }});
    }

    /// Returns an empty result if the item is null or is an error.
    [[nodiscard]] const TestResult& test_of(QTreeWidgetItem* item) const {
        static const TestResult none;
        const std::ptrdiff_t index = rows_->indexOfTopLevelItem(item) - std::ssize(list_.errors());
        return index >= 0 && index < std::ssize(list_.tests())
                   ? list_.tests()[static_cast<std::size_t>(index)]
                   : none;
    }

    [[nodiscard]] const TestResult& current_test() const { return test_of(rows_->currentItem()); }

    [[nodiscard]] std::set<TestName> selected_tests() const {
        std::set<TestName> names;
        for (QTreeWidgetItem* item : rows_->selectedItems()) {
            names.insert(test_of(item).test);
        }
        names.erase(TestName{});
        return names;
    }

    /// Returns the current row's error or failure, or else the place of its test with no message.
    [[nodiscard]] Diagnostic current_place() const {
        const int row = rows_->indexOfTopLevelItem(rows_->currentItem());
        if (row >= 0 && row < std::ssize(list_.errors())) {
            return list_.errors()[static_cast<std::size_t>(row)];
        }
        const TestResult& result = current_test();
        return result.status == TestStatus::failed || result.test.file.empty()
                   ? result.failure
                   : Diagnostic{.file = context_->workspace().project().root() / result.test.file,
                                .line = result.line};
    }

    void run_selected(bool updates_screenshots) {
        run([names = selected_tests()](const TestResult& each) { return names.contains(each.test); },
            updates_screenshots);
    }

    /// Tests read the files on disk, so it first saves the open scenes.
    void run(TestList::Choice chooses, bool updates_screenshots = false) {
        if (std::ranges::all_of(context_->workspace().stages().open_documents(), [this](OpenScene* scene) {
                return !scene->modified() || save_scene(*context_, *this, *scene);
            })) {
            start(std::move(chooses), updates_screenshots);
            context_->show_panel("tests");
        }
    }

    void start(TestList::Choice chooses, bool updates_screenshots = false) {
        listed_files_ = test_file_stamps();
        list_.start(context_->workspace().project(), std::move(chooses), updates_screenshots);
        timer_.start();
        show_summary();
    }

    [[nodiscard]] SourceStamps test_file_stamps() const {
        SourceStamps stamps;
        const AssetIndex& index = context_->workspace().assets().index();
        for (const std::string& path : std::views::keys(index.entries())) {
            if (has_test_name(path)) {
                stamps.emplace(path, stamp_of(index.root() / path));
            }
        }
        return stamps;
    }

    /// Lists the tests again if their files have changed. That runs the project's code, so it waits until the
    /// panel is shown, and is not done while plugins are turned off.
    void follow_files() {
        Workspace& workspace = context_->workspace();
        if (isVisible() && !list_.is_busy() && !workspace.project().is_stand_in() &&
            workspace.code().reloader().enabled() && listed_files_ != test_file_stamps()) {
            start([](const TestResult&) { return false; });
        }
    }

    void showEvent(QShowEvent* /*event*/) override {
        show_summary();
        follow_files();
    }

    void poll() {
        if (context_->workspace().long_work().running()) {
            return;
        }
        list_.poll();
        if (!list_.is_busy()) {
            timer_.stop();
            show_summary();
            follow_files();
        }
    }

    void fill() {
        const QList<QTreeWidgetItem*> before = rows_->selectedItems();
        QSet<QString> selected;
        for (const QTreeWidgetItem* item : before) {
            selected.insert(item->data(0, Qt::UserRole).toString());
        }
        rows_->clear();
        for (const Diagnostic& error : list_.errors()) {
            auto* item = new QTreeWidgetItem{
                rows_, {to_qt(error.message).section('\n', 0, 0), to_qt(error.file.filename().native())}};
            item->setIcon(0, icon(Severity::error));
        }
        for (const TestResult& result : list_.tests()) {
            auto* item = new QTreeWidgetItem{rows_, {to_qt(result.test.name), to_qt(result.test.file)}};
            const QString key = to_qt(concat(result.test.file, '\n', result.test.name));
            item->setData(0, Qt::UserRole, key);
            item->setIcon(0, status_icon(result.status));
            item->setForeground(1, colors::dim_text);
            if (selected.contains(key)) {
                rows_->setCurrentItem(item, 0, QItemSelectionModel::Select | QItemSelectionModel::Rows);
            }
        }
        show_current();
    }

    void show_result(std::size_t index) {
        QTreeWidgetItem* item = rows_->topLevelItem(static_cast<int>(list_.errors().size() + index));
        const TestStatus status = list_.tests()[index].status;
        item->setIcon(0, status_icon(status));
        if (status == TestStatus::failed && rows_->selectedItems().isEmpty()) {
            rows_->setCurrentItem(item);
        }
        item == rows_->currentItem() ? show_current() : show_summary();
    }

    void show_current() {
        Diagnostic place = current_place();
        place.file = place.file.lexically_proximate(context_->workspace().project().root());
        const TestResult& result = current_test();
        std::string text = place.message.empty() ? "" : to_string(place) + '\n';
        if (result.status == TestStatus::passed) {
            text = concat("Passed in ", counted(result.frames, "frame", "frames"), ".\n");
        }
        details_->setPlainText(to_qt(concat(text, result.output.empty() ? "" : "\n", result.output)));
        details_->setPlaceholderText(rows_->topLevelItemCount() == 0
                                         ? "Put tests in files named *.test.lua, or plugins/*.test.cpp."
                                         : "");
        show_summary();
    }

    void show_summary() {
        summary_->setText(to_qt("  " + list_.summary()));
        context_->request_refresh();
    }

    void open_line() const {
        if (const Diagnostic place = current_place(); !place.file.empty()) {
            context_->log().succeeded(open_source_line(place.file, std::max(place.line, 1)));
        }
    }

    void replay() const {
        const QStringList arguments{"run", to_qt(context_->workspace().project().root().native()), "--replay",
                                    to_qt(current_test().recording.native())};
        if (!QProcess::startDetached(to_qt((os::engine_folder() / "bin/tenon").native()), arguments)) {
            context_->log().error("cannot start `tenon run` to replay the recording");
        }
    }

    EditorContext* context_;
    TestList list_;
    SourceStamps listed_files_;
    QToolBar* bar_ = new QToolBar;
    QLabel* summary_ = plain_label();
    QTreeWidget* rows_ = new QTreeWidget;
    QPlainTextEdit* details_ = new QPlainTextEdit;
    QTimer timer_;
    std::vector<Connection> connections_;
};

}  // namespace

QWidget* make_tests_panel(EditorContext& context) {
    return new TestsPanel{context};
}

}  // namespace tenon::editor

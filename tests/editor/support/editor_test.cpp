#include "editor/support/editor_test.hpp"

#include "editor/startup/application.hpp"
#include "editor/startup/first_scenes.hpp"
#include "editor/support/virtual_display.hpp"
#include "support/playground.hpp"

#include <tenon/text.hpp>

#include <dlfcn.h>
#include <link.h>

#include <QMenuBar>
#include <QScreen>
#include <QSettings>

namespace tenon::testing {
namespace {

/// Prevents libraries from being unloaded. If Mesa is unloaded, its allocations are reported as leaks without
/// a library name, so they cannot be suppressed.
void keep_libraries_loaded() {
    for (const link_map* library = _r_debug.r_map; library != nullptr; library = library->l_next) {
        ::dlopen(library->l_name, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
    }
}

/// Returns whether a test that is about to run may look at what OpenGL has drawn.
bool needs_pixels() {
    static const std::set<std::string_view> blind_suites{"AnimationPanels",
                                                         "Changes",
                                                         "CodeMenu",
                                                         "Console",
                                                         "DataDesigner",
                                                         "Hierarchy",
                                                         "Inspector",
                                                         "InspectorCalls",
                                                         "InspectorContainers",
                                                         "InspectorPrefabs",
                                                         "InspectorTypes",
                                                         "Manual",
                                                         "ManualPictures",
                                                         "NothingLost",
                                                         "OwnTools",
                                                         "PackagesInProjectSettings",
                                                         "Panels",
                                                         "PrefabsInEditor",
                                                         "Projects",
                                                         "SceneActions",
                                                         "Seeds/RandomWalk",
                                                         "Shelves",
                                                         "SystemSettingsPage",
                                                         "WithWorkshop",
                                                         "Workflow"};
    const ::testing::UnitTest& tests = *::testing::UnitTest::GetInstance();
    return qEnvironmentVariableIsSet("TENON_SCREENSHOTS") ||
           qEnvironmentVariableIsSet("TENON_MANUAL_PICTURES") ||
           std::ranges::any_of(std::views::iota(0, tests.total_test_suite_count()), [&](int index) {
               const ::testing::TestSuite& suite = *tests.GetTestSuite(index);
               return suite.should_run() && !blind_suites.contains(suite.name());
           });
}

/// The display and the application, which all tests in a process share.
class Desktop final : public ::testing::Environment {
public:
    void SetUp() override {
        qputenv("DISPLAY", display_.emplace().name());
        qunsetenv("WAYLAND_DISPLAY");
        // Represents a desktop's locale: every machine has it, and it is not "C".
        qputenv("LC_ALL", "C.UTF-8");
        qputenv("XDG_CONFIG_HOME", (home_.emplace() / "config").native());
        qputenv("XDG_DATA_HOME", (*home_ / "data").native());
        qputenv("XDG_STATE_HOME", (*home_ / "state").native());
        qputenv("ASAN_OPTIONS", "detect_leaks=0");  // The programs that tests start unload Mesa.
        if (!needs_pixels()) {
            // Mesa still takes every call, but skips rasterising, which is most of a test's time.
            qputenv("LP_NO_RAST", "1");
        }
        application = must(editor::Application::start());
        keep_libraries_loaded();
    }

    void TearDown() override {
        application.reset();
        display_.reset();
        home_.reset();
    }

    std::unique_ptr<editor::Application> application;

private:
    std::optional<VirtualDisplay> display_;
    std::optional<Scratch> home_;
};

auto* const desktop = static_cast<Desktop*>(::testing::AddGlobalTestEnvironment(new Desktop));

}  // namespace

EditorTest::EditorTest() {
    QSettings{}.clear();
}

EditorTest::~EditorTest() {
    if (HasFailure() && window_) {
        screenshot(*window_, "failure");
        std::cout << log.text();
    }
}

void EditorTest::open_scene(std::string_view entities) {
    folder.write("tenon.json", R"({"tenon": 1, "name": "Test", "start_scene": {"$asset": "main.scene"},
                                   "packages": [{"id": "tenon.jolt"}]})");
    folder.write("main.scene", concat(R"({"tenon": 1, "id": "5ce9e", "entities": )", entities, "}"));
    open(folder.path());
}

void EditorTest::open_playground() {
    open(copy_playground(folder));
}

void EditorTest::open(const std::filesystem::path& path) {
    window_.reset();
    context_.reset();
    context_ = std::make_unique<editor::EditorContext>(must(Project::find_or_stand_in(path)), log,
                                                       desktop->application->graphics());
    editor::open_first_scenes(*context_, std::filesystem::is_directory(path) ? "" : path);
    window_ = std::make_unique<editor::MainWindow>(*context_);
    window_->show();
    activate(*window_);
    ASSERT_TRUE(
        eventually([this] { return workspace().code().reloader().state() != Reloader::State::building; }));
    settle();
}

void EditorTest::select(const QString& name, const Press& press) {
    click(row(find_in<QAbstractItemView>("hierarchy"), name), press);
}

void EditorTest::choose(const QStringList& path) {
    QMenuBar& bar = *window_->menuBar();
    const QList<QAction*> menus = bar.actions();
    const auto menu = std::ranges::find(menus, path.front(), &QAction::text);
    ASSERT_NE(menu, menus.end());
    dialogs.choose_item(path.mid(1));
    click({bar, bar.actionGeometry(*menu).center()});
}

QImage EditorTest::screenshot(QWidget& widget, const QString& name) {
    settle();
    widget.window()->repaint();
    QGuiApplication::sync();
    const QPoint corner = widget.mapToGlobal(QPoint{});
    QImage image =
        widget.screen()->grabWindow(0, corner.x(), corner.y(), widget.width(), widget.height()).toImage();
    if (const QString target = qEnvironmentVariable("TENON_SCREENSHOTS"); !target.isEmpty()) {
        const QString test =
            QString{::testing::UnitTest::GetInstance()->current_test_info()->name()}.replace('/', '-');
        EXPECT_TRUE(image.save(target + "/" + test + "-" + name + ".png"));
    }
    return image;
}

QWidget& EditorTest::find_widget(const QString& name) {
    settle();
    QWidgetList named = QApplication::allWidgets();  // Panels behind a tab have no parent.
    named.removeIf([&](const QWidget* widget) { return widget->objectName() != name; });
    if (named.isEmpty()) {
        throw std::runtime_error{"there is no widget named '" + name.toStdString() + "'"};
    }
    return **std::ranges::max_element(named, {}, &QWidget::isVisible);
}

QWidget& EditorTest::find_within(QWidget& top, const std::function<bool(QWidget*)>& matches) {
    const QWidgetList candidates = QWidgetList{&top} + top.findChildren<QWidget*>();
    const auto found = std::ranges::find_if(candidates, matches);
    if (found == candidates.end()) {
        throw std::runtime_error{"'" + top.objectName().toStdString() + "' holds no such widget"};
    }
    return **found;
}

}  // namespace tenon::testing

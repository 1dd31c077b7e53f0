// tenon-editor [PATH], where PATH is a project or a scene. `tenon edit` runs this program.
#include "editor/startup/run_editor.hpp"

int main(int argc, char** argv) {
    return tenon::editor::run_editor({argv + 1, argv + argc});
}

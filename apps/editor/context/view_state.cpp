#include "editor/context/view_state.hpp"

#include "base/file.hpp"
#include "document/json/json.hpp"
#include "project/project.hpp"

namespace tenon::editor {
namespace {

constexpr int write_delay_ms = 1000;

std::filesystem::path file_of(const Project& project) {
    return project.local_folder() / "view-state.json";
}

}  // namespace

ViewState::ViewState(const Project& project)
    : project_(&project),
      values_(read_file(file_of(project))
                  .and_then([](std::string text) { return parse_json(std::move(text), {}, Shape::plain); })
                  .value_or(ParsedJson{})
                  .value) {
    write_timer_.setSingleShot(true);
    write_timer_.setInterval(write_delay_ms);
    write_timer_.callOnTimeout([this] { write(); });
}

ViewState::~ViewState() {
    if (write_timer_.isActive()) {
        write();
    }
}

void ViewState::set(std::string_view key, Value value) {
    if (values_[key] != value) {
        values_ = with_member(values_, key, std::move(value));
        write_timer_.start();
    }
}

void ViewState::write() const {
    if (!project_->is_stand_in() && project_->make_local_folder()) {
        std::ignore = write_file(file_of(*project_), to_json(values_));
    }
}

}  // namespace tenon::editor

// Finds the features of an FBX file that the importer does not support.
#pragma once

#include "assets/import/imported_model.hpp"
#include "importer/fbx/objects.hpp"

namespace tenon::fbx {

/// Adds a warning for each unsupported feature. The warning names it and says how to export without it.
void warn_about_features(const Objects& objects, double frames_per_second, ImportedModel& model);

}  // namespace tenon::fbx

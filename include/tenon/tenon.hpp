// The main header, which includes the API that most game code needs.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/asset_type.hpp>
#include <tenon/attributes.hpp>
#include <tenon/audio.hpp>
#include <tenon/components/animator.hpp>
#include <tenon/components/audio_source.hpp>
#include <tenon/components/camera.hpp>
#include <tenon/components/character_controller.hpp>
#include <tenon/components/cloth.hpp>
#include <tenon/components/collider.hpp>
#include <tenon/components/environment.hpp>
#include <tenon/components/hud.hpp>
#include <tenon/components/joints.hpp>
#include <tenon/components/light.hpp>
#include <tenon/components/mesh_renderer.hpp>
#include <tenon/components/rigid_body.hpp>
#include <tenon/components/rope.hpp>
#include <tenon/data_asset.hpp>
#include <tenon/description.hpp>
#include <tenon/display.hpp>
#include <tenon/editor_menu.hpp>
#include <tenon/editor_representation.hpp>
#include <tenon/entity.hpp>
#include <tenon/gamepad_events.hpp>
#include <tenon/geometry.hpp>
#include <tenon/input.hpp>
#include <tenon/inspector_layout.hpp>
#include <tenon/levels.hpp>
#include <tenon/math.hpp>
#include <tenon/noise.hpp>
#include <tenon/parallel.hpp>
#include <tenon/physics.hpp>
#include <tenon/plugin.hpp>
#include <tenon/registration.hpp>
#include <tenon/smoothing.hpp>
#include <tenon/store.hpp>
#include <tenon/system.hpp>
#include <tenon/task.hpp>
#include <tenon/transform.hpp>
#include <tenon/tween.hpp>
#include <tenon/world.hpp>

// The standard types that attributes use.
#include <map>
#include <optional>

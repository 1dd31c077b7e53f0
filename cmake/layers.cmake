# The engine's layers, lowest first. Each is a folder under src/. It may include the public API, the layers listed for
# it here, and anything that those layers may include.
set(TENON_LAYERS base document assets world render project runtime authoring)

set(TENON_LAYER_base "")
set(TENON_LAYER_document base)
set(TENON_LAYER_assets document)
set(TENON_LAYER_world document assets)
set(TENON_LAYER_render world)
set(TENON_LAYER_project world)
set(TENON_LAYER_runtime render project)
set(TENON_LAYER_authoring runtime)

# Include cycles are an error in src/, apps/, systems/ and packages/, except between the files inside these folders.
# Remove a folder from the list once it has no cycles.
set(TENON_FOLDERS_WITH_CYCLES
    apps/editor/inspector packages/lua src/assets src/authoring src/base src/document systems/physics)

# The built-in systems. Each is a folder under systems/, and may include only the public API and its own files. Only the
# top layer may include a system's headers.
set(TENON_SYSTEMS animation audio hud physics)

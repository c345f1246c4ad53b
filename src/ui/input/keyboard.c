#include "ui/input/keyboard.h"

#include "ui/input/bindings.h"
#include "ui/input/layout.h"

enum { CHORD_MODIFIERS = KMOD_CTRL | KMOD_ALT | KMOD_GUI | KMOD_MODE };

/* Which of CHORD_MODIFIERS the key is, or 0. */
static int modifier_of(SDL_Keysym key)
{
    static const int MODIFIERS[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_LCTRL] = KMOD_LCTRL, [SDL_SCANCODE_RCTRL] = KMOD_RCTRL,
        [SDL_SCANCODE_LALT] = KMOD_LALT,   [SDL_SCANCODE_RALT] = KMOD_RALT,
        [SDL_SCANCODE_LGUI] = KMOD_LGUI,   [SDL_SCANCODE_RGUI] = KMOD_RGUI,
        [SDL_SCANCODE_MODE] = KMOD_MODE};

    return MODIFIERS[layout_key(key)];
}

static bool is_chord(const Keyboard *keyboard, SDL_Keysym key)
{
    return key.mod & CHORD_MODIFIERS & ~modifier_of(key) & ~keyboard->bound_modifiers;
}

static bool is_shortcut(SDL_Keysym key, char letter)
{
    /* A layout with no Latin letters has its shortcuts where QWERTY does. */
    bool is_letter = key.sym == letter || (key.sym > SDL_MAX_SINT8 &&
                                           (int)key.scancode == SDL_SCANCODE_A + letter - 'a');

    /* Windows reports AltGr as Ctrl and Alt. */
    return is_letter && key.mod & (KMOD_CTRL | KMOD_GUI) && !(key.mod & KMOD_ALT);
}

static bool asks_to_paste(SDL_Keysym key)
{
    return is_shortcut(key, 'v') ||
           (key.sym == SDLK_INSERT && key.mod & KMOD_SHIFT && !(key.mod & KMOD_ALT));
}

static void send_shortcut(const Held *held, SDL_Keysym key)
{
    if (is_shortcut(key, 'z') && !(key.mod & KMOD_SHIFT))
        held_send(held, (Command){COMMAND_SHORTCUT, .control = CONTROL_STEP_BACK});
    else if (is_shortcut(key, 'z') || is_shortcut(key, 'y'))
        held_send(held, (Command){COMMAND_SHORTCUT, .control = CONTROL_STEP_FORWARD});
    else if (is_shortcut(key, 's'))
        held_send(held, (Command){COMMAND_SHORTCUT, .control = CONTROL_SAVE});
}

static void paste(const Held *held)
{
    char *text = SDL_GetClipboardText();

    held_send(held, (Command){COMMAND_TEXT, .text = text});
    SDL_free(text);
}

/* True if the key was one that edits. Erasing goes at the pace of the system's key repeat. */
static bool edit(const Keyboard *keyboard, const Held *held, const SDL_KeyboardEvent *event)
{
    SDL_Keysym key = event->keysym;

    if (asks_to_paste(key)) {
        if (!event->repeat)
            paste(held);
        return true;
    }
    if (key.sym != SDLK_BACKSPACE || keyboard->typist_is_control || is_chord(keyboard, key))
        return false;
    held_send(held, (Command){.kind = COMMAND_ERASE});
    return true;
}

static void offer(const Held *held, SDL_Keysym key)
{
    held_send(held, (Command){COMMAND_BIND, .code = (int)layout_key(key)});
}

static void listen_to(Keyboard *keyboard, Held *held, SDL_Keysym key)
{
    held_press(held, key.scancode, CONTROL_COUNT);
    if (is_chord(keyboard, key))
        return;
    if (modifier_of(key))
        keyboard->lone_modifier = key;
    else
        offer(held, key);
}

static Control control_of(const Held *held, const Settings *settings, SDL_Keysym key)
{
    if (held->mode == INPUT_LISTENING)
        return CONTROL_COUNT;

    Settings in_force = bindings_in_force(settings, held->mode == INPUT_TYPING);

    return bindings_owner(&in_force, 0, layout_key(key));
}

void keyboard_press(Keyboard *keyboard, Held *held, const Settings *settings,
                    const SDL_KeyboardEvent *event, bool stale)
{
    SDL_Keysym key = event->keysym;
    bool was_down = held->sources[key.scancode].down;

    keyboard_catch_up(keyboard, held);
    keyboard->typist = key;
    keyboard->typist_is_control = was_down && held->sources[key.scancode].control != CONTROL_COUNT;
    if (held->mode == INPUT_TYPING && edit(keyboard, held, event))
        return;
    if (!stale && is_chord(keyboard, key))
        send_shortcut(held, key);
    if (was_down || event->repeat || key.scancode == SDL_SCANCODE_UNKNOWN)
        return;

    Control control = control_of(held, settings, key);

    keyboard->lone_modifier = (SDL_Keysym){0};
    if (control != CONTROL_AIM && (stale || is_chord(keyboard, key)))
        control = CONTROL_COUNT;
    if (control != CONTROL_COUNT)
        keyboard->bound_modifiers |= modifier_of(key);
    if (held->mode == INPUT_LISTENING && !stale)
        listen_to(keyboard, held, key);
    else
        held_press(held, key.scancode, control);
}

void keyboard_release(Keyboard *keyboard, Held *held, const SDL_KeyboardEvent *event)
{
    keyboard->bound_modifiers &= ~modifier_of(event->keysym);
    if (event->keysym.scancode == keyboard->typist.scancode) {
        keyboard->typist = (SDL_Keysym){0};
        keyboard->typist_is_control = false;
    }
    held_release(held, event->keysym.scancode);
}

/* X11 sends a chord's letter as text. AltGr, and Option on a Mac, count as Alt too, but they make
 * some other character of the key. */
static bool comes_of_a_chord(const Keyboard *keyboard, const char *text)
{
    SDL_Keysym key = keyboard->typist;

    if (key.mod & (KMOD_ALT | KMOD_MODE))
        return SDL_strcasecmp(text, SDL_GetKeyName(key.sym)) == 0;
    return key.mod & CHORD_MODIFIERS;
}

void keyboard_type(const Keyboard *keyboard, const Held *held, const char *text)
{
    /* The key that opened a text box may still be down, and repeating. */
    if (held->mode == INPUT_TYPING && !keyboard->typist_is_control &&
        !comes_of_a_chord(keyboard, text))
        held_send(held, (Command){COMMAND_TEXT, .text = text});
}

void keyboard_catch_up(Keyboard *keyboard, const Held *held)
{
    SDL_Keysym key = keyboard->lone_modifier;

    if (key.scancode == SDL_SCANCODE_UNKNOWN || held->sources[key.scancode].down)
        return;
    keyboard->lone_modifier = (SDL_Keysym){0};
    if (held->mode == INPUT_LISTENING)
        offer(held, key);
}

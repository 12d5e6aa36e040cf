/* Preloaded into cron, which starts each job by `execle`. A job that was there from the start waits for its turn. */
#define _GNU_SOURCE
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define IN_TURN "/usr/libexec/in-turn"
#define MAX_WORDS 16

/* The file has one command a line. */
static int is_routine(const char *command) {
  FILE *list = fopen("/dev/.routine", "re");
  char *line = NULL;
  size_t room = 0;
  while (list && getline(&line, &room, list) > 0) {
    line[strcspn(line, "\n")] = 0;
    if (!strcmp(line, command)) return 1;
  }
  return 0;
}

__attribute__((visibility("default"))) int execle(const char *shell, const char *name, ...) {
  char *words[MAX_WORDS + 1] = {IN_TURN, (char *)name};
  int count = 2;
  va_list rest;
  va_start(rest, name);
  while (count < MAX_WORDS && (words[count] = va_arg(rest, char *))) count++;
  char **variables = va_arg(rest, char **);
  va_end(rest);
  if (is_routine(words[count - 1])) execve(IN_TURN, words, variables);
  return execve(shell, words + 1, variables);
}

import { signal } from '@preact/signals';
import { recall, remember } from '../ui/remembered.ts';

export const TABS = ['Course', 'Marking'] as const;
export type Tab = (typeof TABS)[number];

export const openTab = signal<Tab>(TABS.find((it) => it === recall('teacher-tab')) ?? 'Course');

export function showTab(tab: Tab): void {
  openTab.value = tab;
  remember('teacher-tab', tab);
}
